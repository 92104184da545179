<script lang="ts">
  import '$lib/ui/styles/dock.css';
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { getShareContext } from '$lib/app/context/share.ts';
  import { checklist as checklistMessages } from '$lib/core/i18n/en/checklist.ts';
  import { terms } from '$lib/core/i18n/en/terms.ts';
  import { statuses, unmarked } from '$lib/core/model/checklist.ts';
  import { tick } from 'svelte';
  import { signatureOf } from './signature.ts';

  const { id }: { id: string } = $props();
  const { checklist } = getShareContext();
  const t = $derived(messages(checklistMessages));
  const names = $derived(messages(terms).statuses);
  const mark = $derived(checklist.marks.get(id) ?? unmarked);
  let noting = $state(false);
  let note = $state<HTMLTextAreaElement>();

  async function addNote(): Promise<void> {
    noting = true;
    await tick();
    note?.focus();
  }
</script>

<div class="card stack screen-only">
  <strong id="checklist-title">{t.title}</strong>
  <div class="dock choices" role="radiogroup" aria-labelledby="checklist-title">
    {#each statuses as status (status)}
      <label>
        <input
          type="radio"
          name="status"
          checked={mark.status === status}
          onchange={() => checklist.set(id, { status })}
        />
        <span>{names[status]}</span>
      </label>
    {/each}
  </div>
  {#if noting || mark.note}
    <label class="muted" for="note">{t.note}</label>
    <textarea
      id="note"
      class="field"
      rows="3"
      value={mark.note}
      bind:this={note}
      onfocus={() => (noting = true)}
      oninput={({ currentTarget }) => checklist.set(id, { note: currentTarget.value })}></textarea>
  {/if}
  {#if mark.by}<p class="muted">{signatureOf(mark)}</p>{/if}
  <div class="cluster spread">
    {#if checklist.problem}
      <p class="notice" role="alert">{t.storage[checklist.problem]}</p>
    {:else}
      <p class="muted">{t.storage.kept}</p>
    {/if}
    {#if !noting && !mark.note}<button class="button quiet" onclick={addNote}>
        {t.addNote}
      </button>{/if}
  </div>
</div>
{#if mark !== unmarked}
  <p class="plain paper">{t.title}{messages(terms).colon}{names[mark.status]} {mark.note}</p>
{/if}

<style>
  .card {
    gap: 0.25rem;
    padding-block: 0.6rem 0.3rem;
    font-size: var(--small);
  }

  .choices {
    display: flex;
    gap: 0.25rem;
  }
  .choices label {
    position: relative;
    flex: 1 1 auto;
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
    font-size: 0.8rem;
    white-space: nowrap;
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
      margin-top: 0.25rem;
    }
    input + span {
      min-height: var(--control, 2.25rem);
    }
  }
  textarea {
    font-size: 1rem;
    resize: vertical;
  }
  .cluster {
    gap: 0;
  }
  button {
    margin-inline: -0.5rem;
  }
  @media screen {
    .paper {
      display: none;
    }
  }
</style>
