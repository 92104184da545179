<script lang="ts">
  import { setOptions } from '$lib/app/address/navigation.ts';
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { getShareContext } from '$lib/app/context/share.ts';
  import { overview } from '$lib/core/i18n/en/overview.ts';
  import { plan } from '$lib/core/i18n/en/plan.ts';
  import { terms } from '$lib/core/i18n/en/terms.ts';
  import { digits } from '$lib/core/i18n/formats.ts';
  import { closedText } from '$lib/core/i18n/names.ts';
  import { countByRank, ranks, type Rank } from '$lib/core/model/severity.ts';
  import { isBareId, type Share } from '$lib/core/model/share.ts';
  import { figuresText } from '$lib/core/plan/wording.ts';
  import SeverityBadge from '$lib/ui/basics/SeverityBadge.svelte';
  import PartialNotice from './PartialNotice.svelte';

  const { share }: { share: Share } = $props();
  const { visit, listState } = getShareContext();
  const t = $derived(messages(terms));
  const words = $derived({ plan: messages(plan), terms: t });
  const { rows, report } = $derived(visit);
  const figures = $derived(report?.figures.listed);
  const counts = $derived(countByRank(rows));
  const chosen = $derived(listState.view.severity);
  const present = $derived(ranks.filter((rank) => counts[rank] > 0 || chosen.includes(rank)));
  const unread = $derived(counts.unknown && rows.filter(isBareId).length);

  const closed = $derived(closedText(rows, t));

  function toggle(rank: Rank): void {
    const severity = ranks.filter((each) => chosen.includes(each) !== (each === rank));
    void setOptions({ severity });
  }
</script>

<PartialNotice {share} />
{#if rows.length > 0}
  <section class="card stack">
    <div class="cluster spread">
      <div class="headline">
        <h2>{figures ? figuresText(figures, words) : t.findingCount(rows.length)}</h2>
        {#if figures?.places?.count && figures.unplaced > 0}
          <p class="muted">{words.plan.unplaced(figures.unplaced)}</p>
        {/if}
      </div>
      <div class="cluster chips" role="group" aria-label={messages(overview).bySeverity}>
        {#each present as rank (rank)}
          <button class="chip" aria-pressed={chosen.includes(rank)} onclick={() => toggle(rank)}>
            <SeverityBadge severity={{ rank, word: null }} />
            <strong>{digits(counts[rank])}</strong>
          </button>
        {/each}
      </div>
    </div>
    <div class="bar">
      {#each present.filter((rank) => counts[rank] > 0) as rank (rank)}
        <span data-rank={rank} style:flex-grow={counts[rank]}></span>
      {/each}
    </div>
    {#if closed}<p>{closed}</p>{/if}
    {#if unread}<p class="muted">{messages(overview).unread(unread)}</p>{/if}
  </section>
{/if}

<style>
  section {
    gap: 0.6rem;
    padding-block: 0.75rem;
  }
  /* Its figures come later. Their room is kept for them. */
  .headline {
    flex: 1 1 20rem;
    min-height: 2.9rem;
  }
  .chips {
    gap: 0.35rem;
  }
  @media (max-width: 34rem) {
    .headline {
      min-height: 4.3rem;
    }
  }

  .chip {
    min-height: var(--control);
    padding: 0.25rem 0.7rem;
    border: 1px solid var(--rule);
    border-radius: 2rem;
    background: none;
    color: inherit;
    font: inherit;
    cursor: pointer;
  }
  .bar {
    display: flex;
    gap: 2px;
    height: 0.6rem;
    overflow: hidden;
    border-radius: 1rem;
    forced-color-adjust: none;
    print-color-adjust: exact;
  }
  .bar span {
    min-width: 4px;
    background: var(--rank);
  }

  .chip:hover,
  .chip[aria-pressed='true'] {
    border-color: var(--accent);
  }
  .chip[aria-pressed='true'] {
    background: var(--tint);
    box-shadow: 0 0 0 1px var(--accent);
  }
  @media (forced-colors: active) {
    .chip[aria-pressed='true'] {
      border: 3px solid Highlight;
    }
  }
</style>
