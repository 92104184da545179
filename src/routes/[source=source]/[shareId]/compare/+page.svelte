<script lang="ts">
  import type { Comparison } from '$lib/export/comparison.ts';
  import type { OpenedSnapshot } from '$lib/export/open.ts';
  import type { Missing } from '$lib/export/snapshot.ts';
  import { compare as compareWords } from '$lib/i18n/en/compare.ts';
  import { report } from '$lib/i18n/en/report.ts';
  import { takeaway } from '$lib/i18n/en/takeaway.ts';
  import { visibleText } from '$lib/markdown/controls.ts';
  import { Batch } from '$lib/reader/batch.svelte.ts';
  import { gather } from '$lib/reader/gather.ts';
  import { getReader } from '$lib/reader/reader.ts';
  import { announce } from '$lib/ui/attention.svelte.ts';
  import { when, words } from '$lib/ui/look.svelte.ts';
  import PageTitle from '$lib/ui/PageTitle.svelte';
  import Progress from '$lib/ui/Progress.svelte';
  import SnapshotPicker from '$lib/ui/SnapshotPicker.svelte';
  import { compare } from '$lib/export/compare.ts';
  import Integrity from '../takeaway/Integrity.svelte';
  import MissingList from '../takeaway/MissingList.svelte';
  import Trail from '../Trail.svelte';
  import Differences from './Differences.svelte';

  const { visit } = getReader();
  const t = $derived(words(compareWords));
  const batch = new Batch();
  let stop = new AbortController();
  let earlier = $state.raw<OpenedSnapshot>();
  let result = $state.raw<{ comparison: Comparison; missing: Missing[] }>();

  function cancel(): void {
    stop.abort();
    earlier = result = undefined;
  }

  async function compareWith(opened: OpenedSnapshot): Promise<void> {
    cancel();
    const { signal } = (stop = new AbortController());
    earlier = opened;
    const now = await gather(visit, visit.records.rows, batch, signal);
    if (!now || signal.aborted) return;
    const missing = now.missing.filter(({ kind }) => kind === 'finding');
    result = { comparison: compare(opened.snapshot, now), missing };
    const { added, changed, gone } = result.comparison;
    announce(t.summary(added.length, changed.length, gone?.length ?? null));
  }

  $effect(() => () => stop.abort());
</script>

<Trail />
<div class="stack page">
  <PageTitle title={t.title} within={visit.share?.title} />
  <p class="screen-only">{t.hint}</p>
  <div class="stack screen-only"><SnapshotPicker onopen={compareWith} /></div>
  {#if earlier}
    {const { savedAt, shareId } = $derived(earlier.snapshot)}
    <div class={earlier.mismatches.length > 0 ? 'notice bad' : 'muted'}>
      <p>{t.against(when({ given: savedAt, at: Date.parse(savedAt) || null }))}</p>
      <Integrity opened={earlier} />
    </div>
    {#if shareId !== visit.shareId}<p class="notice">{t.otherShare(visibleText(shareId))}</p>{/if}
    {#if result}
      {#if result.missing.length > 0}
        <div class="notice stack">
          <strong>{words(report).notRetrieved}</strong>
          <MissingList missing={result.missing} />
          <p>
            <button class="button" onclick={() => earlier && compareWith(earlier)}>
              {words(takeaway).retry}
            </button>
          </p>
        </div>
      {/if}
      <Differences comparison={result.comparison} />
    {:else}
      <Progress {batch} oncancel={cancel} />
    {/if}
  {/if}
</div>

<style>
  .page {
    max-width: 54rem;
  }
</style>
