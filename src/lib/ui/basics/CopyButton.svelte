<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { text as textMessages } from '$lib/core/i18n/en/text.ts';
  import { announce } from '$lib/ui/browser/attention.svelte.ts';
  import { copyText } from '$lib/ui/browser/clipboard.ts';

  interface Props {
    /** Undefined means that there is no text to copy. */
    text: () => string | Promise<string | undefined>;
    label?: string;
    /** For a text that lacks something. */
    copiedLabel?: string;
    /** Tells one "Copy" from the next, for a screen reader. */
    what?: string;
    quiet?: boolean;
  }
  const { text, label, copiedLabel, what, quiet = false }: Props = $props();
  const t = $derived(messages(textMessages));

  let copied = $state(false);
  /** The text to copy by hand, where the browser allows no other way. */
  let byHand = $state<string | null>(null);

  async function copy(): Promise<void> {
    const value = await text();
    if (value === undefined) return;
    copied = await copyText(value);
    byHand = copied ? null : value;
    announce(copied ? (copiedLabel ?? t.copied) : t.copyByHand);
  }

  $effect(() => {
    if (!copied) return;
    const timer = setTimeout(() => (copied = false), 2000);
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
{#if byHand !== null}
  <label class="stack muted screen-only">
    {t.copyByHand}
    <textarea class="field" readonly rows="3" value={byHand} {@attach select}></textarea>
  </label>
{/if}

<style>
  label {
    --gap: 0.25rem;
    width: 100%;
  }
</style>
