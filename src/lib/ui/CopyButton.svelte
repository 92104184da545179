<script lang="ts">
  import { text as textWords } from '../i18n/en/text.ts';
  import { announce } from './attention.svelte.ts';
  import { copyText } from './clipboard.ts';
  import { words } from './look.svelte.ts';

  interface Props {
    text: () => string | Promise<string>;
    label?: string;
    /** Tells one "Copy" from the next, for a screen reader. */
    what?: string;
    quiet?: boolean;
  }
  const { text, label, what, quiet = false }: Props = $props();
  const t = $derived(words(textWords));

  let copied = $state(false);
  /** The text to copy by hand, where the browser allows no other way. */
  let byHand = $state<string | null>(null);

  async function copy(): Promise<void> {
    const value = await text();
    copied = await copyText(value);
    byHand = copied ? null : value;
    announce(copied ? t.copied : t.copyByHand);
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
  {copied ? t.copied : (label ?? t.copy)}
  {#if what}<span class="unseen">{what}</span>{/if}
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
