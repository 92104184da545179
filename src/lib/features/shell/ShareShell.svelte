<!-- Shows a share's pages once it has opened. Until then, shows the loading page, the code prompt or a failure. -->
<script lang="ts">
  import { appearance } from '$lib/app/appearance/appearance.svelte.ts';
  import { setVisit, type ShareContext } from '$lib/app/context/share.ts';
  import { getSite } from '$lib/app/context/site.ts';
  import { frame } from '$lib/app/frame/frame.svelte.ts';
  import { chunks } from '$lib/app/lazy/chunks.ts';
  import { textInLanguage } from '$lib/core/config/settings.ts';
  import FailureView from '$lib/features/access/FailureView.svelte';
  import SlowServiceOffer from '$lib/features/my-reports/SlowServiceOffer.svelte';
  import Loading from '$lib/ui/basics/Loading.svelte';
  import OnDemand from '$lib/ui/lazy/OnDemand.svelte';
  import { untrack, type Snippet } from 'svelte';
  import { preloadPage } from './preload.ts';
  import SiteNote from './SiteNote.svelte';

  interface Props extends Pick<ShareContext, 'visit' | 'checklist'> {
    children: Snippet;
  }
  const { visit: givenVisit, checklist, children: page }: Props = $props();
  const visit = setVisit(untrack(() => givenVisit));
  const { visits, config, myReports } = getSite();
  const notice = $derived(textInLanguage(config.notice, appearance.language));

  $effect.pre(() => {
    if (visit.share) untrack(() => preloadPage(visit, config));
  });
  $effect(() => () => visits.end(visit));
  $effect(() => {
    if (visit.opened?.ok === false) untrack(() => myReports.update(visit));
  });
</script>

<!-- Anyone can forge a saved copy, so the operator's note is not shown above one. -->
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
  <SlowServiceOffer />
{/if}

<style>
  [role='note'] {
    margin-bottom: 1rem;
    padding-left: 0.6rem;
    border-left: 3px solid var(--medium);
  }
</style>
