<script lang="ts">
  import { goto } from '$app/navigation';
  import { handCode } from '$lib/access/held.ts';
  import { longestPaste, readPasted } from '$lib/access/pasted.ts';
  import type { OpenedSnapshot } from '$lib/export/open.ts';
  import { home } from '$lib/i18n/en/home.ts';
  import { keepSavedCopy } from '$lib/reader/visits.ts';
  import { pathOf } from '$lib/service/operations.ts';
  import { site } from '$lib/start/site.ts';
  import { isEnter } from '$lib/ui/attention.svelte.ts';
  import { words } from '$lib/ui/look.svelte.ts';
  import PageTitle from '$lib/ui/PageTitle.svelte';
  import SnapshotPicker from '$lib/ui/SnapshotPicker.svelte';
  import DemoOffer from './DemoOffer.svelte';

  const t = $derived(words(home));
  let pasted = $state('');
  let problem = $state<keyof typeof t.problems | null>(null);
  let field: HTMLTextAreaElement;

  function open(): void {
    const { target, code } = readPasted(pasted);
    if (target) {
      handCode(target.shareId, code);
      return void goto(`#/share/${pathOf(target)}`);
    }
    if (pasted.length > longestPaste) problem = 'tooLong';
    else problem = pasted.trim() === '' ? 'empty' : code ? 'onlyCode' : 'noLink';
    field.focus();
  }

  function onkeydown(event: KeyboardEvent): void {
    if (!isEnter(event) || event.shiftKey) return;
    event.preventDefault();
    open();
  }

  async function showSaved(opened: OpenedSnapshot): Promise<void> {
    const { savedSource } = await import('$lib/export/saved.ts');
    keepSavedCopy({ ...opened, source: savedSource(opened.snapshot) });
    await goto(`#/saved/${pathOf({ kind: 'share', shareId: opened.snapshot.shareId })}`);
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

  {#if site.demo}<DemoOffer header={site.demo} />{/if}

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
