<!-- A group's heading, or the row that stands for all the findings of a fix. It expands and collapses their rows. -->
<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { getShareContext } from '$lib/app/context/share.ts';
  import { endpointKey, type RowGroup } from '$lib/app/list/groups.ts';
  import { list } from '$lib/core/i18n/en/list.ts';
  import { standards } from '$lib/core/i18n/en/standards.ts';
  import { terms as termMessages } from '$lib/core/i18n/en/terms.ts';
  import { digits } from '$lib/core/i18n/formats.ts';
  import { proofOf } from '$lib/core/model/finding.ts';
  import { noteOf } from '$lib/core/marks/mark.ts';
  import { tallyMarks } from '$lib/core/marks/tallies.ts';
  import { shortFolder, splitPath } from '$lib/core/text/paths.ts';
  import { isClosed } from '$lib/core/model/service-status.ts';
  import { countByRank, noSeverity, ranks, worstFirst } from '$lib/core/model/severity.ts';
  import type { Row } from '$lib/core/model/share.ts';
  import { categoryOf } from '$lib/core/plan/fix-key.ts';
  import { owaspOf } from '$lib/core/standards/standards.ts';
  import MarkTag from '$lib/features/checklist/MarkTag.svelte';
  import SeverityBadge from '$lib/ui/basics/SeverityBadge.svelte';
  import { highlighted } from './highlighted.ts';
  import RowPlace from './RowPlace.svelte';

  const { group, terms }: { group: RowGroup; terms: string[] } = $props();
  const { listState, checklist } = getShareContext();
  const t = $derived(messages(list));
  const names = $derived(messages(termMessages));
  const { by, key, rows } = $derived(group);
  const heading = $derived(rows[0]?.heading);
  const isOpen = $derived(listState.isOpen(group));
  const counts = $derived(countByRank(rows));
  const presentRanks = $derived(ranks.filter((rank) => counts[rank] > 0));
  const countRows = (test: (row: Row) => unknown): number => rows.filter(test).length;

  const name = $derived.by(() => {
    const [category] = owaspOf(heading?.cwes ?? []);
    const { categories, notMapped } = messages(standards);
    if (by === 'owasp') return category ? `${category} ${categories[category]}` : notMapped;
    if (!key || !heading) return t.ungrouped;
    if (by === 'fix' || by === 'category') return categoryOf(heading) ?? '';
    if (by === 'endpoint') return key;
    const file = heading.place?.file ?? key;
    // `shortFolder` drops the folder that all files share. It takes a folder, hence the slash after a file.
    const path = by === 'file' ? `${file}/` : splitPath(file)[0] || key;
    return shortFolder(path, listState.traits?.folder ?? '') || shortFolder(path, '') || path;
  });

  const isNamedByPath = $derived(by === 'file' || by === 'directory' || by === 'endpoint');

  const marks = $derived(tallyMarks(rows.map(({ key }) => checklist.marks.get(key))));
  const notes = $derived(countRows(({ key }) => noteOf(checklist.marks.get(key))));
  const closed = $derived(countRows(({ status }) => isClosed(status)));
  /** If the list has proven findings, a row with no note reads as proven, so an unknown proof counts as unproven. */
  const unproven = $derived(
    countRows(({ heading }) =>
      listState.traits?.hasProven
        ? proofOf(heading) !== 'verified'
        : proofOf(heading) === 'unverified',
    ),
  );
  const routes = $derived([...new Set(rows.flatMap(({ heading }) => endpointKey(heading) ?? []))]);

  const toggle = (): void => listState.setOpen([group], !isOpen);
</script>

{#snippet size()}
  <span class="size chevron">{names.findingCount(rows.length)}</span>
  {#each marks as mark (mark.status)}<MarkTag {mark} />{/each}
  {#if notes > 0}<span class="tag">{t.notes(notes)}</span>{/if}
  {#if closed > 0}<span class="tag">{t.closed(closed)}</span>{/if}
{/snippet}

{#snippet severities()}
  {#each presentRanks as rank (rank)}
    <span class="tally">
      <SeverityBadge severity={{ rank, word: null }} />
      {`${digits(counts[rank])} `}
    </span>
  {/each}
{/snippet}

{#if by === 'fix' && heading}
  <button class="row-body" aria-expanded={isOpen} data-group onclick={toggle}>
    <span class="row-line">
      <strong {@attach highlighted(name, terms)}></strong>
      {@render size()}
      {#if unproven > 0}<span class="muted end unproven">{t.unproven(unproven)}</span>{/if}
    </span>
    <SeverityBadge severity={worstFirst(rows)[0]?.severity ?? noSeverity} />
    <span class="row-line">
      <RowPlace {heading} {terms} />
      {#if presentRanks.length > 1}{@render severities()}{/if}
      {#if routes.length > 1 && heading.place}
        <span class="muted end">{t.endpoints(routes.length)}</span>
      {:else if routes[0]}
        <code class={{ end: heading.place }} {@attach highlighted(routes[0], terms)}></code>
      {/if}
    </span>
  </button>
{:else}
  <h3>
    <button class="row-body head" aria-expanded={isOpen} data-group onclick={toggle}>
      <span class="row-line">
        {#if key && isNamedByPath}
          <code {@attach highlighted(name)}></code>
        {:else}
          <strong {@attach highlighted(name)}></strong>
        {/if}
        {@render size()}
        <span class="row-line end">{@render severities()}</span>
      </span>
    </button>
  </h3>
{/if}

<style>
  .row-body.head {
    display: block;
    background: var(--sunken);
    font-weight: 400;
  }
  .head code {
    font-size: var(--small);
    font-weight: 650;
  }
  .size,
  .tally,
  .unproven {
    font-size: var(--small);
    white-space: nowrap;
  }
  .size {
    color: var(--accent);
    font-weight: 600;
  }
  .tally :global(.severity) {
    font-weight: 400;
  }
</style>
