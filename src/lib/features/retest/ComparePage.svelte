<script lang="ts">
  import { formatDate, messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { getShareContext } from '$lib/app/context/share.ts';
  import { getSite } from '$lib/app/context/site.ts';
  import { buildSnapshot, lackingForSnapshot } from '$lib/app/details/build-snapshot.ts';
  import type { Job } from '$lib/app/details/job.svelte.ts';
  import { loaderOf } from '$lib/app/details/loader.svelte.ts';
  import { compare } from '$lib/core/compare/compare.ts';
  import type { Comparison } from '$lib/core/compare/comparison.ts';
  import { compare as compareMessages } from '$lib/core/i18n/en/compare.ts';
  import { exportMessages } from '$lib/core/i18n/en/export-menu.ts';
  import type { OpenedSnapshot } from '$lib/core/snapshot/open.ts';
  import type { Missing } from '$lib/core/snapshot/snapshot.ts';
  import { visibleText } from '$lib/core/text/controls.ts';
  import JobProgress from '$lib/features/loading/JobProgress.svelte';
  import Breadcrumb from '$lib/features/navigation/Breadcrumb.svelte';
  import Integrity from '$lib/features/snapshot/Integrity.svelte';
  import MissingList from '$lib/features/snapshot/MissingList.svelte';
  import SnapshotPicker from '$lib/features/snapshot/SnapshotPicker.svelte';
  import PageTitle from '$lib/ui/basics/PageTitle.svelte';
  import { announce } from '$lib/ui/browser/attention.svelte.ts';
  import Differences from './Differences.svelte';

  const { config } = getSite();
  const { visit } = getShareContext();
  const t = $derived(messages(compareMessages));
  let job = $state.raw<Job>();
  let earlier = $state.raw<OpenedSnapshot>();
  let result = $state.raw<{ comparison: Comparison; missing: Missing[] }>();

  function cancel(): void {
    job?.cancel();
    earlier = result = undefined;
  }

  async function compareWith(opened: OpenedSnapshot): Promise<void> {
    cancel();
    earlier = opened;
    const { rows } = visit.records;
    job = loaderOf(visit).wantAll(lackingForSnapshot(visit, rows));
    const now = (await job.finished) && buildSnapshot(visit, rows, config, job.stoppedBy);
    if (!now) return;
    const missing = now.missing.filter(({ kind }) => kind === 'finding');
    result = { comparison: compare(opened.snapshot, now), missing };
    const { added, changed, gone } = result.comparison;
    announce(t.summary(added.length, changed.length, gone?.length ?? null));
  }

  $effect(() => job?.cancel);
</script>

<Breadcrumb />
<div class="stack page">
  <PageTitle title={t.title} within={visit.share?.title} />
  <p class="screen-only">{t.hint}</p>
  <div class="stack screen-only"><SnapshotPicker onopen={compareWith} /></div>
  {#if earlier}
    {const { savedAt, shareId } = $derived(earlier.snapshot)}
    <div class={earlier.mismatches.length > 0 ? 'notice bad' : 'muted'}>
      <p>{t.against(formatDate({ given: savedAt, at: Date.parse(savedAt) || null }))}</p>
      <Integrity opened={earlier} />
    </div>
    {#if shareId !== visit.shareId}<p class="notice">{t.otherShare(visibleText(shareId))}</p>{/if}
    {#if result}
      {#if result.missing.length > 0}
        <div class="notice stack">
          <MissingList missing={result.missing} />
          <p>
            <button class="button" onclick={() => earlier && compareWith(earlier)}>
              {messages(exportMessages).retry}
            </button>
          </p>
        </div>
      {/if}
      <Differences comparison={result.comparison} />
    {:else if job}
      <JobProgress {job} oncancel={cancel} />
    {/if}
  {/if}
</div>

<style>
  .page {
    max-width: 54rem;
  }
</style>
