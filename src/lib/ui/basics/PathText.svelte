<!-- A path that wraps after a slash, so that a file's name and line stay in one piece. -->
<script lang="ts">
  import { visibleText } from '$lib/core/text/controls.ts';

  const { text }: { text: string } = $props();
  const parts = $derived(text.length > 500 ? [text] : text.split(/(?<=[/\\])/));
</script>

{#each parts as part, index (index)}{visibleText(part)}<wbr />{/each}
