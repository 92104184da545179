<!-- Says what the search covers, and offers the rest. -->
<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { getShareContext } from '$lib/app/context/share.ts';
  import type { Job } from '$lib/app/visit/job.svelte.ts';
  import { overview } from '$lib/core/i18n/en/overview.ts';
  import { shell } from '$lib/core/i18n/en/shell.ts';
  import { runSliced, type Work } from '$lib/core/time-slicing/slicer.ts';
  import Progress from '$lib/ui/basics/Progress.svelte';
  import { announce, catchFocus } from '$lib/ui/browser/attention.svelte.ts';
  import { tick, untrack } from 'svelte';

  const { visit, listState } = getShareContext();
  const t = $derived(messages(overview));
  let job = $state.raw<Job>();
  const { records } = $derived(visit);
  const isSearching = $derived(listState.view.q.trim() !== '');
  let lacking = $state<number>();
  let failed = $state(0);
  let note = $state<HTMLElement>();

  function* countLacking(): Work<number> {
    let count = 0;
    for (const row of records.rows) yield void (count += records.lackingFindings([row]).length);
    return count;
  }

  // Telling how much a row holds is slow enough to leave until a long list is searched.
  $effect(() => {
    if (records.rows.length > 1000 && !isSearching) return;
    return untrack(() => runSliced(countLacking(), (count) => (lacking = count)));
  });

  async function loadAll(): Promise<void> {
    job = visit.loader.wantAll([{ kind: 'finding', ids: records.lackingFindings() }]);
    const finished = await job.finished;
    failed = finished ? records.lackingFindings().length : 0;
    if (finished) announce(failed > 0 ? t.detailsFailed(failed) : t.coversAll);
    await tick();
    catchFocus(note);
  }

  $effect(() => job?.cancel);
</script>

<div
  class={['cluster screen-only coverage', { wide: isSearching || failed > 0 }]}
  tabindex="-1"
  bind:this={note}
>
  {#if job?.running}
    <Progress {job} oncancel={job.cancel} />
  {:else if lacking}
    {#if isSearching}<span class="muted">{t.coversSome(lacking)}</span>{/if}
    {#if failed > 0}<span class="notice">{t.detailsFailed(failed)}</span>{/if}
    <button class="button quiet" onclick={loadAll}>
      {failed > 0 ? messages(shell).retry : t.loadAll}
    </button>
  {:else if lacking === 0 && (isSearching || job)}
    <span class="muted">{t.coversAll}</span>
  {/if}
</div>

<style>
  .coverage {
    gap: 0 0.5rem;
    margin-left: auto;
  }
  .wide {
    justify-content: space-between;
    width: 100%;
  }
</style>
