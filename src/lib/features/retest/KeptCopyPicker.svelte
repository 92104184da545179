<!-- The kept copies of this project, to compare the open share with. -->
<script lang="ts">
  import { formatDay, messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { getShareContext } from '$lib/app/context/share.ts';
  import { getSite } from '$lib/app/context/site.ts';
  import type { KeptCopy } from '$lib/app/my-reports/kept-copies.svelte.ts';
  import { offeredCopies, suggestedCopies } from '$lib/app/retest/offered-copies.ts';
  import type { ScanChoice } from '$lib/app/visit/retest-state.svelte.ts';
  import { home } from '$lib/core/i18n/en/home.ts';
  import { myReports } from '$lib/core/i18n/en/my-reports.ts';
  import { retest } from '$lib/core/i18n/en/retest.ts';
  import { visibleText } from '$lib/core/text/controls.ts';
  import { keptCopyLabel } from '$lib/features/my-reports/kept-copy-label.ts';
  import { reportName, shortShareId } from '$lib/features/my-reports/names.ts';
  import { openFile } from '$lib/features/snapshot/open-file.ts';
  import { singleClick } from '$lib/ui/browser/single-click.ts';
  import { SvelteMap } from 'svelte/reactivity';

  const { onchoose }: { onchoose: (chosen: ScanChoice[]) => void } = $props();
  const { visit } = getShareContext();
  const { copies } = getSite().myReports;
  const t = $derived(messages(retest));
  const openShare = $derived({
    shareId: visit.shareId,
    project: visit.share?.project ?? null,
    createdAt: visit.share?.createdAt ?? null,
  });
  /** The copies that are already open or in the comparison, and so are not offered. */
  const inUse = $derived([visit.savedCopy, ...(visit.retest.retested?.comparison.scans ?? [])]);
  const offered = $derived(
    offeredCopies(copies.all, openShare).filter(({ digest }) =>
      inUse.every((used) => used?.digest !== digest),
    ),
  );
  const suggested = $derived(suggestedCopies(offered, openShare));
  /** The boxes that the reader has ticked or unticked, by digest. They override the suggestion. */
  const ticks = new SvelteMap<string, boolean>();
  const ticked = $derived(
    offered.filter((copy) => ticks.get(copy.digest) ?? suggested.includes(copy)),
  );
  let isOpening = $state(false);
  let problem = $state<() => string>();

  const nameOf = ({ contents }: KeptCopy): string =>
    reportName({ about: contents?.about, listing: undefined });

  async function compare(): Promise<void> {
    if (isOpening) return;
    problem = ticked.length === 0 ? () => t.problems.noneTicked : undefined;
    isOpening = true;
    const chosen: ScanChoice[] = [];
    for (const copy of ticked) {
      const opened = await openFile(copy.contents?.file ?? new Blob());
      if (typeof opened === 'object') chosen.push({ origin: 'kept', opened });
      else problem = () => messages(home).snapshots.inFile(nameOf(copy), opened());
    }
    isOpening = false;
    if (!problem) onchoose(chosen);
  }
</script>

{#if offered.length > 0}
  <section class="card stack screen-only">
    <h2>{t.fromKept}</h2>
    {#each offered as copy (copy.digest)}
      {const about = $derived(copy.contents?.about)}
      <label class="cluster">
        <input
          type="checkbox"
          checked={ticked.includes(copy)}
          onchange={({ currentTarget }) => ticks.set(copy.digest, currentTarget.checked)}
        />
        <span>
          {copy.shareId === visit.shareId ? t.origins.open : nameOf(copy)}
          <code class="short-id" translate="no">{shortShareId(copy.shareId)}</code>
          {#if about?.title && about.createdAt}
            <span class="muted">
              {visibleText(messages(myReports).reportOf(formatDay(about.createdAt)))}
            </span>
          {/if}
          <span class="muted">{keptCopyLabel(copy)}</span>
        </span>
      </label>
    {/each}
    {#if problem}<p class="notice bad" role="alert">{problem()}</p>{/if}
    <p>
      <button class="button primary" aria-disabled={isOpening} onclick={singleClick(compare)}>
        {t.compareKept(ticked.length)}
      </button>
    </p>
  </section>
{/if}

<style>
  section {
    gap: 0.5rem;
  }
  label {
    flex-wrap: nowrap;
  }
  input {
    flex: none;
  }
  .muted {
    display: block;
  }
</style>
