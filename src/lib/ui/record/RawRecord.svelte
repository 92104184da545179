<!-- A fold with a record as the service sent it: the response's body, and the record's entry in the share's list. -->
<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { text as textMessages } from '$lib/core/i18n/en/text.ts';
  import { indented } from '$lib/core/json/as-sent.ts';
  import type { Json } from '$lib/core/json/json.ts';
  import type { Reply } from '$lib/core/model/reply.ts';
  import Folded from '$lib/ui/basics/Folded.svelte';
  import CodeBlock from '$lib/ui/code/CodeBlock.svelte';

  /** Laying out more characters than this would freeze a phone. Copy still gives the whole text. */
  const longestShown = 500_000;

  const { reply, listed }: { reply?: Reply; listed?: Json } = $props();
  const t = $derived(messages(textMessages));
  let isIndented = $state(false);
</script>

{#snippet block(text: string, label: string)}
  {#if text.length > longestShown}<p class="notice">{t.rawCut(longestShown)}</p>{/if}
  <CodeBlock text={text.slice(0, longestShown)} copied={text} {label} />
{/snippet}

<Folded label={t.raw} onPaper={false}>
  {#if reply}
    {#if reply.removed.length > 0}<p class="notice">{t.echoRemoved}</p>{/if}
    <label class="cluster">
      <input
        type="checkbox"
        checked={isIndented}
        onchange={() => (isIndented = !isIndented)}
      />{t.indent}
    </label>
    {@render block(
      isIndented && typeof reply.body === 'object' ? indented(reply.text) : reply.text,
      t.asReceived,
    )}
  {/if}
  {#if listed !== undefined}{@render block(JSON.stringify(listed, null, 2), t.asListed)}{/if}
</Folded>
