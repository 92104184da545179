<!-- The reader's status and note for one finding, with what other writers have said of it. -->
<script lang="ts">
  import '$lib/ui/styles/dock.css';
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { getShareContext } from '$lib/app/context/share.ts';
  import { frame } from '$lib/app/frame/frame.svelte.ts';
  import { reveal } from '$lib/app/frame/view.ts';
  import { isOwn, ownOf, setAsideOf, withNote, withStatus } from '$lib/core/checklist/edits.ts';
  import { checklist as checklistMessages } from '$lib/core/i18n/en/checklist.ts';
  import { terms } from '$lib/core/i18n/en/terms.ts';
  import { markName } from '$lib/core/i18n/names.ts';
  import { noteOf, statementsOf, statuses, unmarked, type Status } from '$lib/core/marks/mark.ts';
  import GrowingList from '$lib/ui/basics/GrowingList.svelte';
  import { tick } from 'svelte';
  import MarkTag from './MarkTag.svelte';
  import MarkText from './MarkText.svelte';
  import ReplyOffer from './ReplyOffer.svelte';
  import StorageNote from './StorageNote.svelte';

  /** `id` is the finding's key. */
  const { id }: { id: string } = $props();
  const { checklist } = getShareContext();
  const t = $derived(messages(checklistMessages));
  const names = $derived(messages(terms));
  const mark = $derived(checklist.marks.get(id) ?? unmarked);
  const ownNote = $derived(ownOf(mark)?.note ?? '');
  /**
   * The reader's note was set aside when they began to type: it was under their own status, while another writer's
   * status stands. Emptying the field on the way must not move the note to that status, where exports would include it.
   */
  let staysAside = $state(false);
  const aside = $derived(ownNote || staysAside ? setAsideOf(mark) : undefined);
  const othersStatements = $derived(statementsOf(mark).filter((each) => !isOwn(each)));
  /** The note's button floats once a status is chosen, since that may be done in the dock, with this card unseen. */
  let hasChosenStatus = $state(false);
  let isEditingNote = $state(false);
  let field = $state<HTMLTextAreaElement>();
  let dockHeight = $state(0);

  async function addNote(): Promise<void> {
    isEditingNote = true;
    await tick();
    field?.focus();
    if (field) reveal(field);
  }

  function chooseStatus(status: Status): void {
    checklist.change([[id, withStatus(status, Date.now())]]);
    hasChosenStatus = status !== 'todo';
  }

  function startTyping(): void {
    staysAside = aside !== undefined;
    isEditingNote = true;
  }

  function writeNote(note: string): void {
    checklist.change([[id, withNote(() => note, Date.now(), staysAside)]]);
  }

  // Pads the foot of the page by the dock's height where the usual margin won't do: a frame has no such margin, and a
  // storage warning makes the dock taller than it.
  $effect(() => {
    if (!checklist.problem && !frame.framed) return;
    const { style } = document.documentElement;
    const room = `${dockHeight}px`;
    // The height comes from a resize observer, whose callback must not resize the page, so this waits for a frame.
    const request = requestAnimationFrame(() => {
      style.setProperty('--dock-room', room);
      if (field === document.activeElement) reveal(field);
    });
    return () => cancelAnimationFrame(request);
  });
  $effect(() => () => document.documentElement.style.removeProperty('--dock-room'));
</script>

<div class="card stack screen-only">
  <strong id="checklist-title">{t.title}</strong>
  {#if mark.stillReported && isOwn(mark)}<p><MarkTag {mark} /></p>{/if}
  <div class="dock stack floats" bind:offsetHeight={dockHeight}>
    <div class="choices" role="radiogroup" aria-labelledby="checklist-title">
      {#each statuses as status (status)}
        <label>
          <input
            type="radio"
            name="status"
            checked={mark.status === status}
            onchange={() => chooseStatus(status)}
          />
          <span>{names.statuses[status]}</span>
        </label>
      {/each}
    </div>
    {#if checklist.problem}<StorageNote />{/if}
  </div>
  {#if othersStatements.length > 0}
    <GrowingList items={othersStatements} first={3}>
      {#snippet item(statement)}<MarkText {statement} />{/snippet}
    </GrowingList>
  {/if}
  {#if isEditingNote || ownNote}
    <label class="muted" for="note">{aside ? t.noteUnder(markName(aside, names)) : t.note}</label>
    <textarea
      id="note"
      class="field"
      rows="3"
      value={ownNote}
      bind:this={field}
      onfocus={startTyping}
      onblur={() => (staysAside = false)}
      oninput={({ currentTarget }) => writeNote(currentTarget.value)}></textarea>
  {/if}
  <div class="cluster">
    {#if !isEditingNote && !ownNote}
      <button
        class={['button quiet', { 'dock-above floats': hasChosenStatus }]}
        style:--dock-height="{dockHeight}px"
        onclick={addNote}
      >
        {t.addNote}
      </button>
    {/if}
    <ReplyOffer about={id} isReady={mark.status !== 'todo' && (isEditingNote || ownNote !== '')} />
  </div>
  {#if !checklist.problem}<StorageNote />{/if}
</div>
{#if mark !== unmarked}
  <p class="plain paper">{t.title}{names.colon}{markName(mark, names)} {noteOf(mark)}</p>
{/if}

<style>
  .card {
    gap: 0.25rem;
    padding-block: 0.6rem;
    font-size: var(--small);
  }

  .dock {
    gap: 0.25rem;
  }
  .choices {
    display: flex;
    flex-wrap: wrap;
    gap: 2px;
  }
  .choices label {
    position: relative;
    flex: 1 1 0;
    min-width: min-content;
  }
  /* The radio button itself lies unseen over its label, and takes every click and key. */
  input {
    position: absolute;
    width: 100%;
    height: 100%;
    opacity: 0;
    cursor: pointer;
  }
  input + span {
    display: grid;
    place-content: center;
    min-height: 2.75rem;
    border: 1px solid var(--rule);
    border-radius: var(--radius);
    padding-inline: 2px;
    font-size: 0.7rem;
    line-height: 1.15;
    text-align: center;
    overflow-wrap: normal;
    word-break: keep-all;
  }
  input:hover + span {
    border-color: var(--accent);
  }
  input:checked + span {
    border: 2px solid var(--accent);
    background: var(--tint);
    font-weight: 650;
  }
  input:focus-visible + span {
    outline: 2px solid var(--accent);
    outline-offset: 1px;
  }
  @media (min-width: 60rem) {
    .choices {
      display: grid;
      grid-template-columns: 1fr 1fr;
      gap: 0.25rem;
      margin-top: 0.25rem;
    }
    .choices label:first-child {
      grid-column: 1 / -1;
    }
    input + span {
      min-height: var(--control, 2.25rem);
      font-size: 0.8rem;
    }
  }
  textarea {
    font-size: 1rem;
    resize: vertical;
  }
  .cluster {
    gap: 0;
    margin-inline: -0.5rem;
  }
  @media screen {
    .paper {
      display: none;
    }
  }
</style>
