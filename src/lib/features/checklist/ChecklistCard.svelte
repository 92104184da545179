<!-- The checklist as a whole: how far it is, and the ways to hand it on or to take in another's. -->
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
  import { announce, catchFocus } from '$lib/ui/browser/attention.svelte.ts';
  import { singleClick } from '$lib/ui/browser/single-click.ts';
  import OnDemand from '$lib/ui/lazy/OnDemand.svelte';
  import MarkTag from './MarkTag.svelte';
  import type { Linked } from './progress-link.ts';
  import ReplyOffer from './ReplyOffer.svelte';
  import StorageNote from './StorageNote.svelte';
  import UndoOffer from './UndoOffer.svelte';

  /** `hasForm`: the page has a finding's own form, which shows its mark, offers the reply and says where marks are kept. */
  const { hasForm = false }: { hasForm?: boolean } = $props();
  const share = getShareContext();
  const { visit, checklist } = share;
  const t = $derived(messages(checklistMessages));
  const total = $derived(visit.rows.length);
  const marks = $derived([...checklist.marks].filter(([key]) => visit.reporter.listedRow(key)));
  const tallies = $derived(tallyMarks(marks.map(([, mark]) => mark)));
  const progress = $derived(progressOf(visit.rows, checklist.marks));
  const isListPartial = $derived(visit.share !== undefined && isPartial(visit.share));
  const strays = $derived(
    [...checklist.marks.keys()].filter((key) => !visit.reporter.rowOf(key)).length,
  );
  const { isInUse } = $derived(checklist);
  let confirming = $state(false);
  /** Its buttons replace one another, and each then takes the focus from the last. */
  let wasUsed = $state(false);
  let saving = $state(false);
  /** Null where the part that writes a link could not be loaded. */
  let linked = $state.raw<Linked | null>();
  let chosen = $state.raw<File>();
  let input: HTMLInputElement;
  let opener: HTMLButtonElement;

  function clearAll(): void {
    confirming = false;
    clear(checklist, () => messages(checklistMessages).cleared);
    announce(t.cleared);
  }

  async function link(): Promise<string | undefined> {
    linked = (await (await chunks.tools.load())?.progressLink(share, false)) ?? null;
    return linked?.link;
  }

  // What was said of a link is not true of marks that have changed since.
  $effect(() => {
    void checklist.marks;
    linked = undefined;
  });

  function pick(): void {
    // Choosing the same file again must count as a change.
    input.value = '';
    input.click();
  }

  function closeMerge(): void {
    chosen = undefined;
    opener.focus();
  }
</script>

<UndoOffer origin="checklist" onundo={() => (isInUse ? opener.focus() : (wasUsed = true))} />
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
  {#if strays > 0}<p class="muted">{t.strays(strays)}</p>{/if}
  <div class="cluster actions">
    {#if !hasForm}<ReplyOffer />{/if}
    {#if checklist.marks.size > 0}
      <CopyButton text={link} label={t.copyLink} quiet />
      <button class="button quiet" aria-expanded={saving} onclick={() => (saving = !saving)}>
        {t.save}
      </button>
    {/if}
    <button class="button quiet" bind:this={opener} onclick={pick}>{t.open}</button>
    <input type="file" hidden bind:this={input} onchange={() => (chosen = input.files?.[0])} />
    {#if confirming}
      <span class="cluster">
        <button class="button" onclick={singleClick(clearAll)}>{t.confirmClear}</button>
        <button
          class="button quiet"
          onclick={singleClick(() => (confirming = false))}
          {@attach catchFocus}
        >
          {messages(shell).cancel}
        </button>
      </span>
    {:else if isInUse}
      <button
        class="button quiet"
        onclick={singleClick(() => (confirming = wasUsed = true))}
        {@attach wasUsed && catchFocus}
      >
        {t.clear}
      </button>
    {/if}
  </div>
  {#if linked !== undefined}
    <OnDemand chunk={chunks.tools} loading="section">
      {#snippet children({ ProgressLink })}
        {#if linked}<ProgressLink {linked} onsave={() => (saving = true)} />{/if}
      {/snippet}
    </OnDemand>
  {/if}
  {#if saving && checklist.marks.size > 0}
    <OnDemand chunk={chunks.tools} loading="section">
      {#snippet children({ SaveChecklist })}<SaveChecklist />{/snippet}
    </OnDemand>
  {/if}
</section>
{#if chosen}
  {const file = $derived(chosen)}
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
