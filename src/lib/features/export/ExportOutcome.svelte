<!-- An export's progress, and then what the result holds and lacks. -->
<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { getShareContext } from '$lib/app/context/share.ts';
  import { chunks } from '$lib/app/lazy/chunks.ts';
  import { exportMessages } from '$lib/core/i18n/en/export-menu.ts';
  import { report } from '$lib/core/i18n/en/report.ts';
  import { terms } from '$lib/core/i18n/en/terms.ts';
  import { ticket } from '$lib/core/i18n/en/ticket.ts';
  import { partialText } from '$lib/core/i18n/names.ts';
  import { visibleText } from '$lib/core/text/controls.ts';
  import TaskProgress from '$lib/features/loading/TaskProgress.svelte';
  import MissingList from '$lib/features/snapshot/MissingList.svelte';
  import { recoverFocus } from '$lib/ui/browser/accessibility.svelte.ts';
  import { singleClick } from '$lib/ui/browser/single-click.ts';
  import OnDemand from '$lib/ui/lazy/OnDemand.svelte';
  import { maxCopiedFindings, type ExportJob } from './export-job.svelte.ts';
  import NewTabOffer from './NewTabOffer.svelte';

  const { job, oncancel }: { job: ExportJob; oncancel?: () => void } = $props();
  const { visit, checklist } = getShareContext();
  const t = $derived(messages(exportMessages));
  const reportText = $derived(messages(report));
  const { task, result, isTooMany } = $derived(job);
  /** A snapshot holds no marks, so the checklist is offered too. Each click mounts a new SaveChecklist. */
  let checklistSaves = $state(0);
</script>

<TaskProgress {task} {oncancel} />
<div
  class={['stack outcome', { 'visually-hidden': !task.failed && !result && !isTooMany }]}
  role="status"
>
  {#if isTooMany}
    <p class="notice">{messages(ticket).tooMany(maxCopiedFindings)}</p>
  {:else if task.failed}
    <p class="notice bad">{t.failed}</p>
  {:else if result}
    {const { request, name, text, digest, tally, remarks = [], warnings = [] } = $derived(result)}
    <p>
      {#if text === undefined}<strong>{name ? t.written(name) : t.printed}</strong>{/if}
      {remarks.join(' ')}
      {#if tally.wanted > 0}{reportText.retrieved(tally.retrieved, tally.wanted)}{/if}
      {#if tally.withheld > 0}{reportText.withheldCount(tally.withheld)}{/if}
      {#if request.choice !== 'tickets' && request.choice !== 'tracker'}
        {#if tally.chainsWanted > 0}
          {reportText.chainsRetrieved(tally.chainsRetrieved, tally.chainsWanted)}
        {/if}
        {#if tally.mayLackChains}{messages(terms).moreChains}{/if}
      {/if}
      {#if tally.partial && visit.share}{visibleText(
          partialText(visit.share, messages(terms)),
        )}{/if}
    </p>
    {#each warnings as warning (warning)}<p class="notice">{warning}</p>{/each}
    {#if digest}<p class="muted">{t.noteDigest} <code translate="no">{digest}</code></p>{/if}
    {#if tally.missing.length > 0}
      <div class="notice stack">
        <MissingList missing={tally.missing} />
        <!-- A copied text is retried with its own Copy button, since only that button writes to the clipboard. -->
        {#if !visit.saved && text === undefined}
          <p>
            <button
              class="button"
              onclick={singleClick(() => job.run(request))}
              {@attach recoverFocus}
            >
              {t.retry}
            </button>
          </p>
        {/if}
      </div>
    {/if}
    {#if !visit.saved && text === undefined}<NewTabOffer />{/if}
    {#if request.choice === 'json' && checklist.marks.size > 0}
      <p class="cluster">
        {t.holdsNoMarks(checklist.marks.size)}
        <button class="button" onclick={singleClick(() => checklistSaves++)}>{t.saveMarks}</button>
      </p>
    {/if}
  {/if}
</div>
{#key checklistSaves}
  {#if checklistSaves > 0}
    <OnDemand chunk={chunks.tools}>
      {#snippet children({ SaveChecklist })}<SaveChecklist immediately />{/snippet}
    </OnDemand>
  {/if}
{/key}

<style>
  code {
    user-select: all;
  }
</style>
