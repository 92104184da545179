<script lang="ts">
  import { visibleText } from '$lib/markdown/controls.ts';
  import { getReader } from '$lib/reader/reader.ts';
  import { markdown } from '../parts.ts';

  const { text }: { text: string } = $props();
  const { visit } = getReader();
  // The parser is large, and most descriptions are a plain sentence.
  const mayBeMarkdown = $derived(/[*_`[|#]|:\/\/|^\s*[->\d]/m.test(text));
</script>

<div class="description">
  {#if mayBeMarkdown && visit.painted && markdown.current}
    <markdown.current.default {text} level={2} />
  {:else}
    <p class="plain">{visibleText(text)}</p>
  {/if}
</div>

<style>
  .description {
    margin-top: -0.5rem;
  }
  p {
    max-width: 46rem;
  }
</style>
