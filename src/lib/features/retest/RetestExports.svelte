<!-- Exports a retest as CSV, or prints it. `children` are more buttons for the same row. -->
<script lang="ts">
  import { appearance, messages as translated } from '$lib/app/appearance/appearance.svelte.ts';
  import { getShareContext } from '$lib/app/context/share.ts';
  import { getSite } from '$lib/app/context/site.ts';
  import { Task } from '$lib/app/tasks/task.svelte.ts';
  import { textInLanguage } from '$lib/core/config/settings.ts';
  import { fileName } from '$lib/core/export/file-name.ts';
  import { exportMessages } from '$lib/core/i18n/en/export-menu.ts';
  import { retestContentsOf, type RetestOptions } from '$lib/core/retest/contents.ts';
  import { retestCsv } from '$lib/core/retest/csv.ts';
  import { retestReport } from '$lib/core/retest/report.ts';
  import { runYielding } from '$lib/core/time-slicing/slicer.ts';
  import InAppNotice from '$lib/features/export/InAppNotice.svelte';
  import MaskSwitch from '$lib/features/export/MaskSwitch.svelte';
  import NewTabOffer from '$lib/features/export/NewTabOffer.svelte';
  import { printReport } from '$lib/features/export/print-report.ts';
  import TaskProgress from '$lib/features/loading/TaskProgress.svelte';
  import { download } from '$lib/ui/browser/download.ts';
  import { singleClick } from '$lib/ui/browser/single-click.ts';
  import { onDestroy, type Snippet } from 'svelte';

  type Props = Pick<RetestOptions, 'comparison' | 'result' | 'messages' | 'codes'> & {
    children: Snippet;
  };
  const { comparison, result, messages, codes, children }: Props = $props();
  const { visit } = getShareContext();
  const { config } = getSite();
  const t = $derived(translated(exportMessages));
  const task = new Task(config);
  /** The name of the file that was written, or null after printing. Undefined until an export has finished. */
  let written = $state<string | null>();

  onDestroy(task.cancel);

  async function write(format: 'csv' | 'print'): Promise<void> {
    const { language } = appearance;
    const options = {
      comparison,
      result,
      messages,
      language,
      codes,
      notice: textInLanguage(config.notice, language),
      isUnmasked: !visit.masksSecrets,
    };
    written = undefined;
    written = await task.run(async (steps) => {
      const contents = await runYielding(retestContentsOf(options), steps.yieldToMain);
      const { title, project } = contents.scans.later.share;
      if (format === 'print') {
        await printReport(retestReport(contents), contents, steps);
        return null;
      }
      const name = fileName(title ?? project, new Date().toISOString(), 'csv', ['retest']);
      download(await retestCsv(contents, steps.yieldToMain), name);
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
<MaskSwitch />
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
