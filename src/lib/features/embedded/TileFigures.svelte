<!-- The summary tile's counts by severity, and its worst finding. -->
<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { overview } from '$lib/core/i18n/en/overview.ts';
  import { terms } from '$lib/core/i18n/en/terms.ts';
  import { digits } from '$lib/core/i18n/formats.ts';
  import { closedText, findingTitle } from '$lib/core/i18n/names.ts';
  import { isClosed } from '$lib/core/model/service-status.ts';
  import { countByRank, ranks, worstFirst } from '$lib/core/model/severity.ts';
  import { isAllClear, isBareId, isPartial, type Share } from '$lib/core/model/share.ts';
  import { headlineOf } from '$lib/core/plan/headline.ts';
  import { progressOf } from '$lib/core/plan/progress.ts';
  import { visibleText } from '$lib/core/text/controls.ts';
  import PartialNotice from '$lib/features/overview/PartialNotice.svelte';
  import SeverityBadge from '$lib/ui/basics/SeverityBadge.svelte';

  const { share }: { share: Share } = $props();
  const t = $derived(messages(terms));
  const { rows, chains } = $derived(share);
  const counts = $derived(countByRank(rows));
  /** How many rows hold only an id, and so can't be counted by severity without their details. */
  const bareIdCount = $derived(counts.unknown > 0 ? rows.filter(isBareId).length : 0);
  const closed = $derived(closedText(rows, t));
  /** The most severe finding that the service has not closed. Ties go to the higher score, then the earlier row. */
  const worst = $derived(
    worstFirst(
      rows
        .filter(({ status, severity }) => !isClosed(status) && severity.rank !== 'unknown')
        .sort((a, b) => (b.heading.score ?? 0) - (a.heading.score ?? 0)),
    )[0],
  );
  const isWorstCertain = $derived(!isPartial(share) && counts.unknown === 0);
</script>

{#if isAllClear(share)}<p>{t.noFindings}</p>{/if}
{#if rows.length + chains.length > 0}
  <ul class="bare cluster">
    {#if rows.length > 0}<li><strong>{t.findingCount(rows.length)}</strong></li>{/if}
    {#each ranks.filter((rank) => counts[rank] > 0) as rank (rank)}
      <li><SeverityBadge severity={{ rank, word: null }} /> {digits(counts[rank])}</li>
    {/each}
    {#if rows.length === 0}<li>{t.chains}{t.colon}{digits(chains.length)}</li>{/if}
  </ul>
{/if}
<PartialNotice {share} />
{#if bareIdCount}<p class="notice">{messages(overview).unread(bareIdCount)}</p>{/if}
{#if closed}
  <p class="muted">{closed} {headlineOf(progressOf(rows, new Map()), isPartial(share), t)}</p>
{/if}
{#if worst}
  <p class="worst">
    <span class="muted">
      {messages(overview).tile[isWorstCertain ? 'worst' : 'worstKnown']}{t.colon}
    </span>
    <SeverityBadge severity={worst.severity} />
    {visibleText(findingTitle(worst.heading, t))}
    <code translate="no" class="short-id">{visibleText(worst.shortId)}</code>
  </p>
{/if}

<style>
  ul {
    gap: 0.1rem 0.9rem;
    font-size: var(--small);
  }
</style>
