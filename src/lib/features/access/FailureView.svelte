<!-- Shows why a share, a finding or a chain did not open: the code prompt, or else an explanation. -->
<script lang="ts">
  import { getVisit } from '$lib/app/context/share.ts';
  import { getSite } from '$lib/app/context/site.ts';
  import { chunks } from '$lib/app/lazy/chunks.ts';
  import { asksForCode, causeOf, type Failure } from '$lib/core/problems/failure.ts';
  import OnDemand from '$lib/ui/lazy/OnDemand.svelte';
  import CodePrompt from './CodePrompt.svelte';
  import Problem from './Problem.svelte';

  interface Props {
    failure: Failure;
    about: 'share' | 'finding' | 'chain';
    /** The failure is shown inside a page that has its own title and content. */
    inline?: boolean;
    retry: () => void;
    submit: (code: string) => Promise<Failure | null>;
  }
  const { failure, about, inline = false, retry, submit }: Props = $props();

  /** The reader chose to enter a code. A service may ask for one in a way that the viewer does not recognise. */
  let wantsPrompt = $state(false);

  const { shareId } = getVisit();
  const { myReports, checklists } = getSite();
  const checklist = checklists.of(shareId);
  const isCodeAsked = $derived(asksForCode(failure) && causeOf(failure) !== 'refused');
  /** Marks that a portal stores are not shown until their report has opened. */
  const hasMarks = $derived(checklist.isInUse && !checklist.shared?.upstream);
  /** Whether the browser has anything from an earlier visit to offer: a kept copy, marks or a listing. */
  const offersKept = $derived(
    myReports.copies.of(shareId).length > 0 ||
      (!isCodeAsked && (hasMarks || myReports.listings.has(shareId))),
  );

  $effect(() => void myReports.copies.load());
</script>

<div class={['card stack', { narrow: !inline }]}>
  {#if asksForCode(failure) || wantsPrompt}
    <CodePrompt {failure} {inline} {retry} {submit} />
  {:else}
    <Problem {failure} {about} {inline} {retry} onprompt={() => (wantsPrompt = true)} />
  {/if}
</div>
{#if about === 'share' && offersKept}
  <OnDemand chunk={chunks.tools}>
    {#snippet children({ KeptOffer })}<KeptOffer onlyCopies={isCodeAsked} />{/snippet}
  </OnDemand>
{/if}
