<script lang="ts">
  import { visibleText } from '$lib/markdown/controls.ts';
  import { markedParts } from '$lib/reader/search.ts';

  const { text, terms }: { text: string; terms: string[] } = $props();
</script>

<!-- prettier-ignore -->
{#each markedParts(visibleText(text), terms) as part, index (index)}{#if index % 2}<mark>{part}</mark>{:else}{part}{/if}{/each}
