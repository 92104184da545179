<!-- A PoC's script or output, with its routine headers and cookies folded. Copy gives all of it. -->
<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { finding } from '$lib/core/i18n/en/finding.ts';
  import { routineRunsIn, withoutRuns } from '$lib/core/proof/routine-headers.ts';
  import { printing } from '$lib/ui/browser/printing.svelte.ts';
  import CodeBlock from '$lib/ui/code/CodeBlock.svelte';

  interface Props {
    text: string;
    label: string;
    /** The finding's title, category and description. A header that they mention is never folded. */
    about: string;
    language?: string | null;
  }
  const { text, label, about, language }: Props = $props();
  const t = $derived(messages(finding));
  const runs = $derived(routineRunsIn(text, about));
  let isExpanded = $state(false);
  const folded = $derived(isExpanded || printing.now ? [] : runs);
</script>

<CodeBlock
  text={withoutRuns(text, folded, ({ count }) => t.headers(count))}
  copied={text}
  emphasis={{ look: 'fold', values: folded.map(({ count }) => t.headers(count)) }}
  {label}
  {language}
>
  {#snippet tools()}
    {#if runs.length > 0}
      <button
        class="button quiet"
        aria-expanded={isExpanded}
        onclick={() => (isExpanded = !isExpanded)}
      >
        {t.headersButton}
        <span class="visually-hidden">{label}</span>
      </button>
    {/if}
  {/snippet}
</CodeBlock>
