<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { text as textMessages } from '$lib/core/i18n/en/text.ts';
  import { announce } from '$lib/ui/browser/accessibility.svelte.ts';
  import { copyText } from '$lib/ui/browser/clipboard.ts';

  const copiedLabelMs = 2000;

  interface Props {
    /** Undefined means that there is no text to copy. */
    text: () => string | Promise<string | undefined>;
    label?: string;
    /** Replaces "Copied", to say that the copied text is incomplete. */
    copiedLabel?: string;
    /** What is copied. Only a screen reader gets this text, to tell one "Copy" button from the next. */
    what?: string;
    quiet?: boolean;
  }
  const { text, label, copiedLabel, what, quiet = false }: Props = $props();
  const t = $derived(messages(textMessages));

  let copied = $state(false);
  /** The text that the browser refused to copy. It is shown in a field, to be copied by hand. */
  let uncopied = $state<string | null>(null);

  async function copy(): Promise<void> {
    const value = await text();
    if (value === undefined) return;
    copied = await copyText(value);
    uncopied = copied ? null : value;
    announce(copied ? (copiedLabel ?? t.copied) : t.copyByHand);
  }

  $effect(() => {
    if (!copied) return;
    const timer = setTimeout(() => (copied = false), copiedLabelMs);
    return () => clearTimeout(timer);
  });

  function select(field: HTMLTextAreaElement): void {
    field.focus();
    field.select();
  }
</script>

<button class={['button', { quiet }]} onclick={copy}>
  {copied ? (copiedLabel ?? t.copied) : (label ?? t.copy)}
  {#if what}<span class="visually-hidden">{what}</span>{/if}
</button>
{#if uncopied !== null}
  <label class="stack muted screen-only">
    {t.copyByHand}
    <textarea class="field" readonly rows="3" value={uncopied} {@attach select}></textarea>
  </label>
{/if}

<style>
  label {
    --gap: 0.25rem;
    width: 100%;
  }
</style>
