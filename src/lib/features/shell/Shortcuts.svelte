<!-- The keyboard shortcuts, and the dialog that lists them and turns them off. -->
<script lang="ts">
  import { goto } from '$app/navigation';
  import { addressOf, openRecordId } from '$lib/app/address/navigation.ts';
  import { appearance, messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { getVisit } from '$lib/app/context/share.ts';
  import { overview } from '$lib/core/i18n/en/overview.ts';
  import { stepThroughList, tickFocusedRow } from '$lib/features/list/focus.ts';
  import { onlyFinding } from '$lib/app/visit/only-finding.ts';
  import { tick } from 'svelte';

  const visit = getVisit();
  const t = $derived(messages(overview).keys);
  let dialog: HTMLDialogElement;

  async function search(): Promise<void> {
    if (openRecordId()) await goto(addressOf());
    await tick();
    const box = document.querySelector<HTMLInputElement>('input[type=search]');
    box?.focus();
    box?.select();
  }

  function step(by: 1 | -1): void {
    if (!openRecordId()) return stepThroughList(by);
    document.querySelector<HTMLElement>(`.pager a[rel=${by > 0 ? 'next' : 'prev'}]`)?.click();
  }

  const actions = new Map<string, () => unknown>([
    ['j', () => step(1)],
    ['k', () => step(-1)],
    ['x', tickFocusedRow],
    ['a', () => document.querySelector<HTMLElement>('[data-selection]')?.focus()],
    ['/', search],
    ['?', () => dialog.showModal()],
  ]);

  function onkeydown(event: KeyboardEvent): void {
    const { key, target, ctrlKey, metaKey, altKey, isComposing } = event;
    const textFields = 'textarea, select, input:not([type=checkbox], [type=radio])';
    const isTyping = isComposing || (target instanceof Element && target.matches(textFields));
    const action = actions.get(key);
    if (!action || !appearance.preferences.keys || isTyping || dialog.open) return;
    if (ctrlKey || metaKey || altKey) return;
    event.preventDefault();
    action();
  }
</script>

<svelte:window {onkeydown} />

<!-- The shortcuts all act on the list, which a share of one finding does not have. -->
{#if !onlyFinding(visit)}
  <p class="opener screen-only">
    <button class="button quiet" onclick={() => dialog.showModal()}>{t.title}</button>
  </p>
{/if}

<dialog class="card floats" aria-labelledby="keys-title" bind:this={dialog}>
  <div class="stack">
    <h2 id="keys-title">{t.title}</h2>
    <dl>
      {#each Object.entries(t.actions) as [key, action] (key)}
        <dt><kbd translate="no">{key}</kbd></dt>
        <dd>{action}</dd>
      {/each}
    </dl>
    <label class="cluster">
      <input
        type="checkbox"
        checked={appearance.preferences.keys}
        onchange={({ currentTarget }) => appearance.choose({ keys: currentTarget.checked })}
      />
      {t.enabled}
    </label>
    <button class="button" onclick={() => dialog.close()}>{t.close}</button>
  </div>
</dialog>

<style>
  .opener {
    margin: 0.5rem 0 0 -0.5rem;
  }
  dialog {
    inset-block: var(--view-top) var(--view-bottom);
    width: 22rem;
    max-height: calc(var(--view-height) - 2rem);
    margin: auto;
    padding: 1.5rem;
    color: inherit;
  }
  dialog::backdrop {
    background: #0008;
  }
  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 0.5rem 1rem;
  }
  kbd {
    padding: 0.1rem 0.5rem;
    border: 1px solid var(--edge);
    border-radius: 0.25rem;
  }
</style>
