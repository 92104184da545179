<!-- A share's pages once it is open, and until then what stands in the way. -->
<script lang="ts">
  import { appearance } from '$lib/app/appearance/appearance.svelte.ts';
  import { setVisit, type ShareContext } from '$lib/app/context/share.ts';
  import { getSite } from '$lib/app/context/site.ts';
  import { frame } from '$lib/app/frame/frame.svelte.ts';
  import { chunks } from '$lib/app/lazy/chunks.ts';
  import { textIn } from '$lib/core/config/settings.ts';
  import FailureView from '$lib/features/access/FailureView.svelte';
  import WhileWaiting from '$lib/features/my-reports/WhileWaiting.svelte';
  import Loading from '$lib/ui/basics/Loading.svelte';
  import OnDemand from '$lib/ui/lazy/OnDemand.svelte';
  import { untrack, type Snippet } from 'svelte';
  import { prepare } from './ready.ts';
  import SiteNote from './SiteNote.svelte';

  interface Props extends Pick<ShareContext, 'visit' | 'checklist'> {
    children: Snippet;
  }
  const { visit: given, checklist, children: page }: Props = $props();
  const visit = setVisit(untrack(() => given));
  const { visits, config, myReports } = getSite();
  const notice = $derived(textIn(config.notice, appearance.language));

  $effect.pre(() => {
    if (visit.share) untrack(() => prepare(visit, config));
  });
  $effect(() => () => visits.end(visit));
  $effect(() => {
    if (visit.opened?.ok === false) untrack(() => myReports.update(visit));
  });
</script>

<!-- Anyone can write a saved copy, so the site does not put its name over one. -->
{#if !frame.isTile && !visit.saved}<SiteNote hasContact={visit.opened?.ok !== false} />{/if}
{#if notice}<p class="plain muted" role="note">{notice}</p>{/if}
{#if visit.code.wasLocked && myReports.copies.of(visit.shareId).length > 0}
  <OnDemand chunk={chunks.tools}>
    {#snippet children({ LockQuestion })}<LockQuestion />{/snippet}
  </OnDemand>
{/if}
{#if frame.isTile || visit.share}
  <OnDemand chunk={chunks.report} loading="page">
    {#snippet children({ OpenShare, SummaryTile })}
      {#if frame.isTile}<SummaryTile />{:else}<OpenShare {checklist}>
          {@render page()}
        </OpenShare>{/if}
    {/snippet}
  </OnDemand>
{:else if visit.opened?.ok === false}
  <FailureView
    failure={visit.opened.failure}
    about="share"
    retry={() => visit.restart()}
    submit={(code) => visit.submit(code)}
  />
{:else}
  <Loading page />
  <WhileWaiting />
{/if}

<style>
  [role='note'] {
    margin-bottom: 1rem;
    padding-left: 0.6rem;
    border-left: 3px solid var(--medium);
  }
</style>
