<!-- A portal's summary tile: a share at a glance, from the share's response alone. It loads no details. -->
<script lang="ts">
  import { linkTo, portalLinks } from '$lib/app/address/links.svelte.ts';
  import { formatDate, messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { getVisit } from '$lib/app/context/share.ts';
  import { openTab } from '$lib/app/frame/tabs.ts';
  import { overview } from '$lib/core/i18n/en/overview.ts';
  import { shell } from '$lib/core/i18n/en/shell.ts';
  import { terms } from '$lib/core/i18n/en/terms.ts';
  import { shareTitle } from '$lib/core/i18n/names.ts';
  import { asksForCode, type Failure } from '$lib/core/problems/failure.ts';
  import { hasPassed } from '$lib/core/model/moment.ts';
  import { describeFailure } from '$lib/features/access/wording.ts';
  import Facts from '$lib/ui/basics/Facts.svelte';
  import Loading from '$lib/ui/basics/Loading.svelte';
  import PageTitle from '$lib/ui/basics/PageTitle.svelte';
  import TileFigures from './TileFigures.svelte';

  const visit = getVisit();
  const t = $derived(messages(terms));
  const { opened, share } = $derived(visit);

  /** The tile only says that a code is needed. The reader enters it in the full report. */
  function titleOf(failure: Failure): string {
    if (!asksForCode(failure)) return describeFailure(failure, 'share').title;
    return 'guessed' in failure ? messages(shell).prompt.maybe : messages(shell).prompt.title;
  }

  /** A tab opened by `openTab` gets the code from this frame. A link to the portal's own page needs no such help. */
  function openFullReport(event: MouseEvent): void {
    if (!portalLinks.template && openTab('read')) event.preventDefault();
  }

  function retryIfOffline(): void {
    if (opened?.ok === false && opened.failure.kind === 'offline') visit.restart();
  }
</script>

<div class="tile stack">
  {#if !opened}
    <Loading page />
  {:else}
    {#if share}
      <div>
        <PageTitle title={shareTitle(share, t)} />
        <Facts facts={[[t.expires, share.expiresAt && formatDate(share.expiresAt)]]} />
        {#if hasPassed(share.expiresAt)}<p class="muted">{messages(overview).passed}</p>{/if}
      </div>
      <TileFigures {share} />
    {:else if !opened.ok}
      <PageTitle title={titleOf(opened.failure)} />
      {#if !asksForCode(opened.failure)}
        <p class="muted">{describeFailure(opened.failure, 'share').advice}</p>
      {/if}
    {/if}
    <p class="cluster spread">
      <a
        href={linkTo('share')}
        target={portalLinks.template ? '_top' : '_blank'}
        onclick={openFullReport}
      >
        {messages(overview).tile.open} <span aria-hidden="true">→</span>
      </a>
      {#if !opened.ok && !asksForCode(opened.failure)}
        <button class="button" onclick={() => visit.restart()}>{messages(shell).retry}</button>
      {/if}
    </p>
  {/if}
</div>

<svelte:window ononline={retryIfOffline} />

<style>
  .tile {
    --gap: 0.6rem;
  }
  .tile :global(h1) {
    font-size: 1.1rem;
  }
  /* A long title is cut to three lines. The full report shows all of it. */
  .tile :global(:is(h1, .worst)) {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    line-clamp: 3;
  }
  a {
    font-size: var(--small);
    font-weight: 600;
  }
</style>
