<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { getShareContext } from '$lib/app/context/share.ts';
  import { getSite } from '$lib/app/context/site.ts';
  import { reveal } from '$lib/app/frame/view.ts';
  import { RetestJob } from '$lib/app/retest/retest.svelte.ts';
  import type { RetestOutcome } from '$lib/app/visit/retest-state.svelte.ts';
  import { retest } from '$lib/core/i18n/en/retest.ts';
  import TaskProgress from '$lib/features/loading/TaskProgress.svelte';
  import Breadcrumb from '$lib/features/navigation/Breadcrumb.svelte';
  import PageTitle from '$lib/ui/basics/PageTitle.svelte';
  import { focusOn } from '$lib/ui/browser/accessibility.svelte.ts';
  import { onDestroy } from 'svelte';
  import EarlierScanPicker from './EarlierScanPicker.svelte';
  import RetestProblem from './RetestProblem.svelte';
  import RetestResult from './RetestResult.svelte';

  const share = getShareContext();
  const { visit } = share;
  const t = $derived(messages(retest));
  const job = new RetestJob(share, getSite());
  const retestState = $derived(visit.retest);
  /** The result to which the reader has asked to add a scan. */
  let addingTo = $state.raw<RetestOutcome>();
  const isAdding = $derived(addingTo !== undefined && addingTo === retestState.retested);

  function showHint(hint: HTMLElement): void {
    reveal(hint);
    focusOn(hint);
  }

  onDestroy(job.task.cancel);
</script>

<Breadcrumb />
<div class="stack page">
  <PageTitle title={t.title} within={visit.share?.title} />
  {#if !retestState.retested || isAdding}
    <p tabindex="-1" {@attach isAdding && showHint}>{t.hint}</p>
    <EarlierScanPicker
      onchoose={(more) => job.run([...(retestState.retested?.origins.values() ?? []), ...more])}
    />
  {/if}
  {#if job.task.working}
    <div>
      <p role="status">{t.stages[job.stage]}</p>
      <TaskProgress task={job.task} />
    </div>
  {:else}
    <RetestProblem {job} />
  {/if}
  {#if retestState.retested}
    {#key retestState.retested}<RetestResult
        retested={retestState.retested}
        {job}
        onadd={() => (addingTo = retestState.retested)}
      />{/key}
  {/if}
</div>

<style>
  .page {
    max-width: 60rem;
  }
</style>
