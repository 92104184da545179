<!-- What forgetting some reports would erase, with a way to save each thing first. -->
<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { getSite } from '$lib/app/context/site.ts';
  import type { MyReport } from '$lib/app/my-reports/by-project.ts';
  import { forget, settingsUsedOnlyBy } from '$lib/app/forget/forget.ts';
  import { keeping } from '$lib/core/i18n/en/keeping.ts';
  import { shell } from '$lib/core/i18n/en/shell.ts';
  import { announce, focusOn } from '$lib/ui/browser/accessibility.svelte.ts';
  import { singleClick } from '$lib/ui/browser/single-click.ts';
  import KeptCopyLine from './KeptCopyLine.svelte';
  import StoredMarks from './StoredMarks.svelte';
  import { reportName, shortShareId } from './names.ts';

  const { reports, oncancel }: { reports: MyReport[]; oncancel: () => void } = $props();
  const site = getSite();
  const t = $derived(messages(keeping).forget);
  const withCopiesOrMarks = $derived(
    reports.filter(
      ({ shareId, copies }) => copies.length > 0 || site.checklists.of(shareId).isInUse,
    ),
  );
  let hasFailed = $state(false);

  async function confirm(): Promise<void> {
    const doneMessage = t.done(reports.length);
    hasFailed = !(await forget(site, reports));
    if (hasFailed) return;
    announce(doneMessage);
    focusOn(document.getElementById('my-reports') ?? document.querySelector('h1'));
  }
</script>

<div class="notice stack" role="group" aria-label={t.title}>
  <p>
    {t.unlists(reports.length)}
    {#if settingsUsedOnlyBy(site, reports).length > 0}{t.settings}{/if}
    {#if withCopiesOrMarks.length > 0}<strong>{t.erases}</strong>{/if}
  </p>
  {#each withCopiesOrMarks as report (report.shareId)}
    <div>
      {#if reports.length > 1}
        <strong>{reportName(report)}</strong>
        <code class="short-id" translate="no">{shortShareId(report.shareId)}</code>
      {/if}
      <StoredMarks shareId={report.shareId} />
      {#each report.copies as copy (copy.digest)}<KeptCopyLine {copy} />{/each}
    </div>
  {/each}
  {#if site.myReports.copies.isUnreadable}<p><strong>{t.copiesStay}</strong></p>{/if}
  {#if hasFailed}<p role="alert"><strong>{messages(keeping).notErased}</strong></p>{/if}
  <p class="cluster">
    <button class="button" onclick={singleClick(confirm)}>{t.confirm(reports.length)}</button>
    <button class="button quiet" onclick={singleClick(oncancel)}>{messages(shell).cancel}</button>
  </p>
</div>

<style>
  .notice {
    gap: 0.4rem;
    margin-block: 0.25rem;
  }
</style>
