<script lang="ts">
  import { afterNavigate, beforeNavigate } from '$app/navigation';
  import { appearance, messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { setShareContext, type ShareContext } from '$lib/app/context/share.ts';
  import { getSite } from '$lib/app/context/site.ts';
  import { frame } from '$lib/app/frame/frame.svelte.ts';
  import { noticeIn } from '$lib/core/config/settings.ts';
  import { terms } from '$lib/core/i18n/en/terms.ts';
  import { failureView } from '$lib/features/access/parts.ts';
  import Loading from '$lib/ui/basics/Loading.svelte';
  import OnDemand from '$lib/ui/lazy/OnDemand.svelte';
  import { untrack, type Snippet } from 'svelte';
  import { background, summaryTile } from './parts.ts';

  const { context, children }: { context: ShareContext; children: Snippet } = $props();
  const { visits, config } = getSite();
  const notice = $derived(noticeIn(config, appearance.language));
  const { visit, listState, checklist } = setShareContext(untrack(() => context));

  if (!frame.isTile) {
    $effect.pre(() => listState.followTraits());
    $effect.pre(() => listState.follow());
  }
  $effect(() => () => visits.end(visit));

  beforeNavigate(({ type }) => type === 'goto' || listState.stopTyping());
  afterNavigate((arrival) => (listState.arrival = arrival));
</script>

<svelte:window onstorage={(event) => checklist.hear(event)} />

{#if notice}<p class="plain muted" role="note">{notice}</p>{/if}
{#if frame.isTile}
  <OnDemand part={summaryTile} props={{}}><Loading page /></OnDemand>
{:else if visit.opened?.ok}
  {#if visit.savedCopy}<visit.savedCopy.Banner copy={visit.savedCopy} />{/if}
  {@render children()}
  {#if background.current}<background.current.default />{/if}
{:else if visit.opened}
  <OnDemand
    part={failureView}
    props={{
      failure: visit.opened.failure,
      about: 'share',
      retry: () => visit.restart(),
      submit: (code) => visit.submit(code),
    }}
  >
    <Loading page />
  </OnDemand>
{:else}
  <Loading page />
{/if}

<style>
  [role='note'] {
    margin-bottom: 1rem;
    padding-left: 0.6rem;
    border-left: 3px solid var(--medium);
  }
</style>
