<!-- The checklist as a whole: its progress, and the buttons to reply, share, save, merge and clear. -->
<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { clear } from '$lib/app/checklist/bulk.ts';
  import { getShareContext } from '$lib/app/context/share.ts';
  import { chunks } from '$lib/app/lazy/chunks.ts';
  import { checklist as checklistMessages } from '$lib/core/i18n/en/checklist.ts';
  import { shell } from '$lib/core/i18n/en/shell.ts';
  import { terms } from '$lib/core/i18n/en/terms.ts';
  import { tallyMarks } from '$lib/core/marks/tallies.ts';
  import { isPartial } from '$lib/core/model/share.ts';
  import { openText } from '$lib/core/plan/headline.ts';
  import { progressOf, sumOf } from '$lib/core/plan/progress.ts';
  import CopyButton from '$lib/ui/basics/CopyButton.svelte';
  import { announce, recoverFocus } from '$lib/ui/browser/accessibility.svelte.ts';
  import { singleClick } from '$lib/ui/browser/single-click.ts';
  import OnDemand from '$lib/ui/lazy/OnDemand.svelte';
  import MarkTag from './MarkTag.svelte';
  import type { WrittenLink } from './progress-link.ts';
  import ReplyOffer from './ReplyOffer.svelte';
  import StorageNote from './StorageNote.svelte';
  import UndoOffer from './UndoOffer.svelte';

  /** `hasForm`: the page also has a MarkForm, which already shows the mark, the reply and the storage note. */
  const { hasForm = false }: { hasForm?: boolean } = $props();
  const share = getShareContext();
  const { visit, checklist } = share;
  const t = $derived(messages(checklistMessages));
  const total = $derived(visit.rows.length);
  const marks = $derived([...checklist.marks].filter(([key]) => visit.reporter.listedRow(key)));
  const tallies = $derived(tallyMarks(marks.map(([, mark]) => mark)));
  const progress = $derived(progressOf(visit.rows, checklist.marks));
  const isListPartial = $derived(visit.share !== undefined && isPartial(visit.share));
  /** How many marks belong to no finding of the report. */
  const strayCount = $derived(
    [...checklist.marks.keys()].filter((key) => !visit.reporter.rowOf(key)).length,
  );
  const { isInUse } = $derived(checklist);
  let confirming = $state(false);
  /** Clear takes the focus when it comes back after Cancel or Undo, but not when it first appears. */
  let refocusesClear = $state(false);
  let saving = $state(false);
  /** The progress link that was last written. Null if the chunk that writes links failed to load. */
  let written = $state.raw<WrittenLink | null>();
  let fileToMerge = $state.raw<File>();
  let input: HTMLInputElement;
  let openButton: HTMLButtonElement;

  function askToClear(): void {
    confirming = true;
    refocusesClear = true;
  }

  /** Runs just before an undo removes its own button. Undoing a clearing brings back the Clear button. */
  function moveFocusFromUndo(): void {
    if (isInUse) openButton.focus();
    else refocusesClear = true;
  }

  function clearAll(): void {
    confirming = false;
    clear(checklist, () => messages(checklistMessages).cleared);
    announce(t.cleared);
  }

  async function writeLink(): Promise<string | undefined> {
    const tools = await chunks.tools.load();
    written = (await tools?.progressLink(share, false)) ?? null;
    return written?.link;
  }

  // The note about the copied link is out of date as soon as the marks change.
  $effect(() => {
    void checklist.marks;
    written = undefined;
  });

  function pickFile(): void {
    // Choosing the same file again must count as a change.
    input.value = '';
    input.click();
  }

  function closeMerge(): void {
    fileToMerge = undefined;
    openButton.focus();
  }
</script>

<UndoOffer origin="checklist" onundo={moveFocusFromUndo} />
<section class={['stack', isInUse && !hasForm ? 'card' : 'screen-only']} aria-label={t.title}>
  {#if isInUse && !hasForm}
    <div class="cluster spread">
      <label class="cluster">
        <strong>{openText(progress, isListPartial, messages(terms))}</strong>
        <progress max={total} value={total - sumOf(progress.open)}></progress>
      </label>
      <span class="cluster">
        {#each tallies as mark (mark.status)}<MarkTag {mark} />{/each}
      </span>
    </div>
    <StorageNote />
  {/if}
  {#if strayCount > 0}<p class="muted">{t.strays(strayCount)}</p>{/if}
  <div class="cluster actions">
    {#if !hasForm}<ReplyOffer />{/if}
    {#if checklist.marks.size > 0}
      <CopyButton text={writeLink} label={t.copyLink} quiet />
      <button class="button quiet" aria-expanded={saving} onclick={() => (saving = !saving)}>
        {t.save}
      </button>
    {/if}
    <button class="button quiet" bind:this={openButton} onclick={pickFile}>{t.open}</button>
    <input type="file" hidden bind:this={input} onchange={() => (fileToMerge = input.files?.[0])} />
    {#if confirming}
      <span class="cluster">
        <button class="button" onclick={singleClick(clearAll)}>{t.confirmClear}</button>
        <button
          class="button quiet"
          onclick={singleClick(() => (confirming = false))}
          {@attach recoverFocus}
        >
          {messages(shell).cancel}
        </button>
      </span>
    {:else if isInUse}
      <button
        class="button quiet"
        onclick={singleClick(askToClear)}
        {@attach refocusesClear && recoverFocus}
      >
        {t.clear}
      </button>
    {/if}
  </div>
  {#if written !== undefined}
    <OnDemand chunk={chunks.tools} loading="section">
      {#snippet children({ ProgressLink })}
        {#if written}<ProgressLink {written} onsave={() => (saving = true)} />{/if}
      {/snippet}
    </OnDemand>
  {/if}
  {#if saving && checklist.marks.size > 0}
    <OnDemand chunk={chunks.tools} loading="section">
      {#snippet children({ SaveChecklist })}<SaveChecklist />{/snippet}
    </OnDemand>
  {/if}
</section>
{#if fileToMerge}
  {const file = $derived(fileToMerge)}
  {#key file}
    <OnDemand chunk={chunks.tools} loading="section">
      {#snippet children({ MergeFile })}<MergeFile {file} onclose={closeMerge} />{/snippet}
    </OnDemand>
  {/key}
{/if}

<style>
  section {
    gap: 0.25rem;
  }
  .card {
    padding-block: 0.75rem;
  }
  .actions {
    gap: 0 0.25rem;
    margin-inline: -0.5rem;
  }
</style>
