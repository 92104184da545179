<!-- The card at the top of the landing page: the opening sentences, and a filter chip for each severity. -->
<script lang="ts">
  import { setOptions } from '$lib/app/address/navigation.ts';
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { getShareContext } from '$lib/app/context/share.ts';
  import { overview } from '$lib/core/i18n/en/overview.ts';
  import { terms } from '$lib/core/i18n/en/terms.ts';
  import { closedText } from '$lib/core/i18n/names.ts';
  import { ranks, type Rank } from '$lib/core/model/severity.ts';
  import { isBareId, isPartial, type Share } from '$lib/core/model/share.ts';
  import { rankCountText } from '$lib/core/plan/headline.ts';
  import { progressOf } from '$lib/core/plan/progress.ts';
  import SeverityBadge from '$lib/ui/basics/SeverityBadge.svelte';
  import Opening from './Opening.svelte';
  import PartialNotice from './PartialNotice.svelte';

  const { share, listLeads }: { share: Share; listLeads: boolean } = $props();
  const { visit, listState, checklist } = getShareContext();
  const t = $derived(messages(terms));
  const { rows } = $derived(visit);
  const progress = $derived(progressOf(rows, checklist.marks));
  const counts = $derived(progress.all);
  const chosen = $derived(listState.view.severity);
  const presentRanks = $derived(ranks.filter((rank) => counts[rank] > 0 || chosen.includes(rank)));
  /** How many findings are listed only by id, so that their severity is not known yet. */
  const bareIds = $derived(counts.unknown > 0 ? rows.filter(isBareId).length : 0);

  const closed = $derived(closedText(rows, t));

  function toggle(rank: Rank): void {
    const severity = ranks.filter((each) =>
      each === rank ? !chosen.includes(each) : chosen.includes(each),
    );
    void setOptions({ severity });
  }
</script>

<PartialNotice {share} />
{#if rows.length > 0}
  <section class="card stack">
    <Opening isPartial={isPartial(share)} {listLeads}>
      <div class="cluster chips" role="group" aria-label={messages(overview).bySeverity}>
        {#each presentRanks as rank (rank)}
          <button class="chip" aria-pressed={chosen.includes(rank)} onclick={() => toggle(rank)}>
            <SeverityBadge severity={{ rank, word: null }} />
            <strong>{rankCountText(progress, rank)}</strong>
          </button>
        {/each}
      </div>
    </Opening>
    {#if closed}<p>{closed}</p>{/if}
    {#if bareIds}<p class="muted">{messages(overview).unread(bareIds)}</p>{/if}
  </section>
{/if}

<style>
  section {
    gap: 0.6rem;
    padding-block: 0.75rem;
  }
  .chips {
    gap: 0.35rem;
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
