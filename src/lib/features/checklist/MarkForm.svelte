<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { getShareContext } from '$lib/app/context/share.ts';
  import { checklist as checklistMessages } from '$lib/core/i18n/en/checklist.ts';
  import { terms } from '$lib/core/i18n/en/terms.ts';
  import { statuses, unmarked } from '$lib/core/model/checklist.ts';
  import { tick } from 'svelte';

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
  <fieldset>
    <legend><strong>{t.title}</strong></legend>
    <div class="choices">
      {#each statuses as status (status)}
        <label>
          <input
            type="radio"
            name="status"
            checked={mark.status === status}
            onchange={() => checklist.set(id, { status })}
          />
          {names[status]}
        </label>
      {/each}
    </div>
  </fieldset>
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
    padding-block: 0.75rem 0.5rem;
    font-size: var(--small);
  }
  fieldset,
  legend {
    padding: 0;
    border: 0;
  }
  .choices {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(6.5rem, 1fr));
  }
  .choices label {
    display: flex;
    gap: 0.4rem;
    align-items: center;
    min-height: 2rem;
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
