<script lang="ts">
  import { landing } from '$lib/i18n/en/landing.ts';
  import { terms } from '$lib/i18n/en/terms.ts';
  import { countsText, digits } from '$lib/i18n/formats.ts';
  import { countByRank, ranks, type Rank } from '$lib/model/severity.ts';
  import { isPartial, type Share } from '$lib/model/share.ts';
  import { setOptions } from '$lib/reader/address.ts';
  import { getReader } from '$lib/reader/reader.ts';
  import { words } from '$lib/ui/look.svelte.ts';
  import SeverityBadge from '$lib/ui/SeverityBadge.svelte';

  const { share }: { share: Share } = $props();
  const { visit, listing } = getReader();
  const t = $derived(words(terms));
  const rows = $derived(visit.records.rows);
  const counts = $derived(countByRank(rows));
  /** Under a search, the summary counts the matches, and says so. */
  const matched = $derived(listing.arranged?.counts ?? counts);
  const matches = $derived(listing.arranged?.found.length ?? rows.length);
  const chosen = $derived(listing.view.severity);
  const present = $derived(ranks.filter((rank) => counts[rank] > 0 || chosen.includes(rank)));
  const unread = $derived(
    counts.unknown && rows.filter((row) => row.severity.word === null && row.holds === 'id').length,
  );

  function toggle(rank: Rank): void {
    const severity = ranks.filter((each) => chosen.includes(each) !== (each === rank));
    void setOptions({ severity });
  }
</script>

{#if isPartial(share)}
  <p class="notice">
    {#if share.listed && (share.total ?? 0) > share.rows.length}
      <strong>{t.showing(share.rows.length, share.total ?? 0)}</strong> ·
    {/if}
    {share.listed ? t.partial : t.unlisted}
    {#if share.counts}<strong>{t.serviceCounts(countsText(share.counts, t.ranks))}</strong>{/if}
  </p>
{/if}
{#if rows.length > 0}
  <section class="card stack">
    <div class="cluster spread">
      <h2>
        {matches < rows.length
          ? words(landing).someFindings(matches, rows.length)
          : t.findingCount(rows.length)}
      </h2>
      <div class="cluster" role="group" aria-label={words(landing).bySeverity}>
        {#each present as rank (rank)}
          <button class="chip" aria-pressed={chosen.includes(rank)} onclick={() => toggle(rank)}>
            <SeverityBadge severity={{ rank, word: null }} />
            <strong>{digits(matched[rank])}</strong>
          </button>
        {/each}
      </div>
    </div>
    <div class="bar">
      {#each present.filter((rank) => matched[rank] > 0) as rank (rank)}
        <span data-rank={rank} style:flex-grow={matched[rank]}></span>
      {/each}
    </div>
    {#if unread}<p class="muted">{words(landing).unread(unread)}</p>{/if}
  </section>
{/if}

<style>
  button {
    cursor: pointer;
  }
  button:hover,
  [aria-pressed='true'] {
    border-color: var(--accent);
  }
  [aria-pressed='true'] {
    background: var(--tint);
    box-shadow: 0 0 0 1px var(--accent);
  }
  @media (forced-colors: active) {
    [aria-pressed='true'] {
      border: 3px solid Highlight;
    }
  }
</style>
