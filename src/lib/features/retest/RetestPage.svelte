<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { getShareContext } from '$lib/app/context/share.ts';
  import { getSite } from '$lib/app/context/site.ts';
  import { RetestJob } from '$lib/app/retest/retest.svelte.ts';
  import { retest } from '$lib/core/i18n/en/retest.ts';
  import TaskProgress from '$lib/features/loading/TaskProgress.svelte';
  import Breadcrumb from '$lib/features/navigation/Breadcrumb.svelte';
  import PageTitle from '$lib/ui/basics/PageTitle.svelte';
  import EarlierChoice from './EarlierChoice.svelte';
  import RetestProblem from './RetestProblem.svelte';
  import RetestResult from './RetestResult.svelte';

  const share = getShareContext();
  const { visit } = share;
  const t = $derived(messages(retest));
  const job = new RetestJob(share, getSite());
  const kept = $derived(visit.retest);

  $effect(() => job.task.cancel);
</script>

<Breadcrumb />
<div class="stack page">
  <PageTitle title={t.title} within={visit.share?.title} />
  {#if !kept.retested}
    <p>{t.hint}</p>
    <EarlierChoice onchoose={(chosen) => job.run(chosen)} />
  {/if}
  {#if job.task.working}
    <div>
      <p role="status">{t.stages[job.stage]}</p>
      <TaskProgress task={job.task} />
    </div>
  {:else}
    <RetestProblem {job} />
  {/if}
  {#if kept.retested}
    {#key kept.retested}<RetestResult retested={kept.retested} {job} />{/key}
  {/if}
</div>

<style>
  .page {
    max-width: 60rem;
  }
</style>
