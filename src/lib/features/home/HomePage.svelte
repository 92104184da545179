<script lang="ts">
  import { goto } from '$app/navigation';
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { getSite } from '$lib/app/context/site.ts';
  import type { SavedCopy } from '$lib/app/visit/visit.svelte.ts';
  import { hashOf } from '$lib/core/address/address.ts';
  import { longestPaste, readPasted } from '$lib/core/address/pasted.ts';
  import { home } from '$lib/core/i18n/en/home.ts';
  import { openPasted } from '$lib/features/access/open-pasted.ts';
  import SnapshotPicker from '$lib/features/snapshot/SnapshotPicker.svelte';
  import PageTitle from '$lib/ui/basics/PageTitle.svelte';
  import { isEnter } from '$lib/ui/browser/attention.svelte.ts';
  import DemoOffer from './DemoOffer.svelte';

  const { demo, visits } = getSite();
  const t = $derived(messages(home));
  let pasted = $state('');
  let problem = $state<keyof typeof t.problems | null>(null);
  let field: HTMLTextAreaElement;

  function open(): void {
    const read = readPasted(pasted);
    if (read.target) return openPasted(read.target, read);
    if (pasted.length > longestPaste) problem = 'tooLong';
    else problem = pasted.trim() === '' ? 'empty' : read.code ? 'onlyCode' : 'noLink';
    field.focus();
  }

  function onkeydown(event: KeyboardEvent): void {
    if (!isEnter(event) || event.shiftKey) return;
    event.preventDefault();
    open();
  }

  async function showSaved(opened: SavedCopy): Promise<void> {
    visits.savedCopy = opened;
    await goto(hashOf({ kind: 'share', shareId: opened.snapshot.shareId, saved: true }));
  }
</script>

<div class="card narrow stack">
  <PageTitle title={t.title} />
  <label for="pasted">{t.label}</label>
  <textarea
    id="pasted"
    class="field"
    rows="3"
    autocapitalize="off"
    autocomplete="off"
    spellcheck="false"
    enterkeyhint="go"
    aria-invalid={problem !== null}
    aria-describedby="pasted-hint"
    bind:this={field}
    bind:value={pasted}
    oninput={() => (problem = null)}
    {onkeydown}></textarea>
  <p id="pasted-hint" class="muted">{t.hint}</p>
  {#if problem}<p class="notice bad" role="alert">{t.problems[problem]}</p>{/if}
  <button class="button primary" onclick={open}>{t.open}</button>

  {#if demo}<DemoOffer header={demo} />{/if}

  <h2>{t.saved}</h2>
  <p class="muted">{t.savedHint}</p>
  <SnapshotPicker onopen={showSaved} />
</div>

<style>
  label {
    margin-bottom: -0.4rem;
    font-weight: 550;
  }
  textarea {
    resize: vertical;
  }
  .card :global(h2) {
    margin-top: 0.75rem;
    padding-top: 1.25rem;
    border-top: 1px solid var(--rule);
    font-size: 1rem;
  }
</style>
