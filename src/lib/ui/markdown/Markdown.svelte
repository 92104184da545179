<!-- A text from the service, which may be plain text or markdown: no record says which. -->
<script lang="ts">
  import '$lib/ui/styles/tables.css';
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { record } from '$lib/core/i18n/en/record.ts';
  import { text as textMessages } from '$lib/core/i18n/en/text.ts';
  import type { Block } from '$lib/core/markdown/tree.ts';
  import Loading from '$lib/ui/basics/Loading.svelte';
  import PlainText from '$lib/ui/basics/PlainText.svelte';
  import CodeBlock from '$lib/ui/code/CodeBlock.svelte';
  import ChunkFailure from '$lib/ui/lazy/ChunkFailure.svelte';
  import Blocks from './Blocks.svelte';
  import { blocksOf, parser } from './parser.ts';

  const { text, level = 3 }: { text: string; level?: number } = $props();
  const t = $derived(messages(textMessages));
  const blocks = $derived(blocksOf(text));
  /** Markdown may have misread a payload as markup, so a formatted text can also be viewed as plain text. */
  const isFormatted = $derived(blocks?.some(hasFormatting));
  let asWritten = $state(false);

  function hasFormatting(block: Block): boolean {
    if (block.type === 'plain') return false;
    if (block.type !== 'paragraph') return true;
    return block.children.some((child) => typeof child !== 'string' && child.type !== 'break');
  }
</script>

<div class="prose">
  {#if asWritten || (!blocks && parser.failed)}
    <PlainText {text} />
    {#if !blocks}<ChunkFailure />{/if}
  {:else if !blocks}
    <Loading />
  {:else}
    <Blocks {blocks} {level} labels={{ image: messages(record).image, table: t.table }}>
      {#snippet code(text, language)}<CodeBlock {text} {language} />{/snippet}
      {#snippet plain(text)}<PlainText {text} />{/snippet}
    </Blocks>
  {/if}
  {#if isFormatted}
    <button class="button quiet switch" onclick={() => (asWritten = !asWritten)}>
      {asWritten ? t.viewFormatted : t.viewPlain}
    </button>
  {/if}
</div>

<style>
  .switch {
    margin: 0.25rem 0 0 -0.5rem;
    color: var(--muted);
    font-weight: 400;
    text-decoration: underline;
  }
  .prose :global {
    :is(p, ul, ol, blockquote, figure, h2, h3, h4, h5, h6, hr, .scrolls):not(:first-child) {
      margin-top: 0.75rem;
    }
    :is(p, li, td) {
      white-space: pre-wrap;
    }
    :is(p, li) {
      max-width: 46rem;
    }
    :is(ul, ol) {
      padding-left: 1.5rem;
    }
    h2 {
      font-size: 1rem;
    }
    :not(pre) > code {
      padding: 0.1em 0.3em;
      border-radius: 0.25rem;
      background: var(--sunken);
      white-space: pre-wrap;
    }
    blockquote {
      padding-left: 0.75rem;
      border-left: 3px solid var(--rule);
    }
    img {
      max-width: 100%;
    }
  }
</style>
