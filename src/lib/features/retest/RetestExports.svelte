<script lang="ts">
  import { appearance, messages as translated } from '$lib/app/appearance/appearance.svelte.ts';
  import { getSite } from '$lib/app/context/site.ts';
  import { Task } from '$lib/app/details/task.svelte.ts';
  import { noticeIn } from '$lib/core/config/settings.ts';
  import { fileName } from '$lib/core/export/file-name.ts';
  import { exportMessages } from '$lib/core/i18n/en/export-menu.ts';
  import { retestCsv } from '$lib/core/retest/csv.ts';
  import { retestReport, type RetestContents } from '$lib/core/retest/report.ts';
  import InAppNotice from '$lib/features/export/InAppNotice.svelte';
  import NewTabOffer from '$lib/features/export/NewTabOffer.svelte';
  import { printReport } from '$lib/features/export/print-report.ts';
  import TaskProgress from '$lib/features/loading/TaskProgress.svelte';
  import { download } from '$lib/ui/browser/download.ts';
  import { singleClick } from '$lib/ui/browser/single-click.ts';
  import type { Snippet } from 'svelte';

  type Props = Pick<RetestContents, 'comparison' | 'result' | 'messages'> & { children: Snippet };
  const { comparison, result, messages, children }: Props = $props();
  const { config } = getSite();
  const t = $derived(translated(exportMessages));
  const task = new Task(config);
  /** Null for print. */
  let written = $state<string | null>();

  $effect(() => task.cancel);

  async function write(as: 'csv' | 'print'): Promise<void> {
    const { language } = appearance;
    const contents = { comparison, result, messages, language, notice: noticeIn(config, language) };
    const { title, project } = comparison.newer.share;
    written = undefined;
    written = await task.run(async (steps) => {
      if (as === 'print')
        return printReport(retestReport(contents), contents, steps).then(() => null);
      const name = fileName(title ?? project, new Date().toISOString(), 'csv', ['retest']);
      download(await retestCsv(contents, steps.pause), name);
      return name;
    });
  }
</script>

<div class="cluster screen-only">
  <button class="button" onclick={singleClick(() => write('csv'))}>{messages.retest.csv}</button>
  <button class="button" onclick={singleClick(() => write('print'))}>
    {messages.retest.print}
  </button>
  {@render children()}
</div>
<TaskProgress {task} />
<div
  class={['screen-only', { 'visually-hidden': !task.failed && written === undefined }]}
  role="status"
>
  {#if task.failed}
    <p class="notice bad">{t.failed}</p>
  {:else if written !== undefined}
    <p class="muted">{written === null ? t.printed : t.written(written)}</p>
    <InAppNotice />
    <NewTabOffer />
  {/if}
</div>
