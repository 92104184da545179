<!-- Whatever stands between the reader and a share, a finding or a chain. -->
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
    /** The page has its own title and content, and this is only a part of it. */
    within?: boolean;
    retry: () => void;
    submit: (code: string) => Promise<Failure | null>;
  }
  const { failure, about, within = false, retry, submit }: Props = $props();

  /** A service may ask for a code in a way that the viewer does not recognise. */
  let wantsPrompt = $state(false);

  const { shareId } = getVisit();
  const { myReports, checklists } = getSite();
  const checklist = checklists.of(shareId);
  const isCodeAsked = $derived(asksForCode(failure) && causeOf(failure) !== 'refused');
  /** A portal's marks show only once their report has opened. */
  const hasMarks = $derived(checklist.isInUse && !checklist.shared?.keeper);
  /** Only a reader who has been here before can have anything kept. */
  const offersKept = $derived(
    myReports.copies.of(shareId).length > 0 ||
      (!isCodeAsked && (hasMarks || myReports.listings.has(shareId))),
  );

  $effect(() => void myReports.copies.load());
</script>

<div class={['card stack', { narrow: !within }]}>
  {#if asksForCode(failure) || wantsPrompt}
    <CodePrompt {failure} {within} {retry} {submit} />
  {:else}
    <Problem {failure} {about} {within} {retry} onprompt={() => (wantsPrompt = true)} />
  {/if}
</div>
{#if about === 'share' && offersKept}
  <OnDemand chunk={chunks.tools}>
    {#snippet children({ KeptOffer })}<KeptOffer onlyCopies={isCodeAsked} />{/snippet}
  </OnDemand>
{/if}
