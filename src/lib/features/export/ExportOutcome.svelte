<!-- How far an export is, and then what it holds and lacks. -->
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
  import { catchFocus } from '$lib/ui/browser/attention.svelte.ts';
  import { singleClick } from '$lib/ui/browser/single-click.ts';
  import OnDemand from '$lib/ui/lazy/OnDemand.svelte';
  import { maxCopied, type ExportJob } from './export-job.svelte.ts';
  import NewTabOffer from './NewTabOffer.svelte';

  const { job, oncancel }: { job: ExportJob; oncancel?: () => void } = $props();
  const { visit, checklist } = getShareContext();
  const t = $derived(messages(exportMessages));
  const said = $derived(messages(report));
  const { task, result, isTooMany } = $derived(job);
  let checklistSaves = $state(0);
</script>

<TaskProgress {task} {oncancel} />
<div
  class={['stack outcome', { 'visually-hidden': !task.failed && !result && !isTooMany }]}
  role="status"
>
  {#if isTooMany}
    <p class="notice">{messages(ticket).tooMany(maxCopied)}</p>
  {:else if task.failed}
    <p class="notice bad">{t.failed}</p>
  {:else if result}
    {const { order, name, text, digest, tally, remarks = [], warnings = [] } = $derived(result)}
    <p>
      {#if text === undefined}<strong>{name ? t.written(name) : t.printed}</strong>{/if}
      {remarks.join(' ')}
      {#if tally.wanted > 0}{said.retrieved(tally.retrieved, tally.wanted)}{/if}
      {#if tally.withheld > 0}{said.withheldCount(tally.withheld)}{/if}
      {#if order.choice !== 'tickets' && order.choice !== 'tracker'}
        {#if tally.chainsWanted > 0}
          {said.chainsRetrieved(tally.chainsRetrieved, tally.chainsWanted)}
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
        <!-- A text is tried again with its own button, which is what may write to the clipboard. -->
        {#if !visit.saved && text === undefined}
          <p>
            <button class="button" onclick={singleClick(() => job.run(order))} {@attach catchFocus}>
              {t.retry}
            </button>
          </p>
        {/if}
      </div>
    {/if}
    {#if !visit.saved && text === undefined}<NewTabOffer />{/if}
    {#if order.choice === 'json' && checklist.marks.size > 0}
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
      {#snippet children({ SaveChecklist })}<SaveChecklist atOnce />{/snippet}
    </OnDemand>
  {/if}
{/key}

<style>
  code {
    user-select: all;
  }
</style>
