<script lang="ts">
  import { indented } from '../decode/as-sent.ts';
  import { text as textWords } from '../i18n/en/text.ts';
  import type { Json } from '../model/json.ts';
  import type { Reply } from '../model/reply.ts';
  import CodeBlock from './CodeBlock.svelte';
  import Folded from './Folded.svelte';
  import { words } from './look.svelte.ts';

  /** Laying out more than this as text would freeze a phone. */
  const longestShown = 500_000;

  const { reply, listed }: { reply?: Reply; listed?: Json } = $props();
  const t = $derived(words(textWords));
  let isIndented = $state(false);
</script>

{#snippet block(text: string, label: string)}
  {#if text.length > longestShown}<p class="notice">{t.rawCut(longestShown)}</p>{/if}
  <CodeBlock text={text.slice(0, longestShown)} copied={text} {label} />
{/snippet}

<Folded label={t.raw} onPaper={false}>
  {#if reply}
    {#if reply.removed.length > 0}<p class="notice">{t.echoRemoved}</p>{/if}
    <label class="cluster"><input type="checkbox" bind:checked={isIndented} />{t.indent}</label>
    {@render block(
      isIndented && typeof reply.body === 'object' ? indented(reply.text) : reply.text,
      t.asReceived,
    )}
  {/if}
  {#if listed !== undefined}{@render block(JSON.stringify(listed, null, 2), t.asListed)}{/if}
</Folded>
