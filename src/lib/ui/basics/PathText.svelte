<!-- A path that wraps after a slash, so that a file's name and line stay in one piece. -->
<script lang="ts">
  import { visibleText } from '$lib/core/text/controls.ts';
  import { shortened } from '$lib/core/text/slices.ts';

  /** No real path is longer. The raw record and the exports have all of one that is. */
  const longestShown = 10_000;

  const { text }: { text: string } = $props();
  const parts = $derived(
    text.length > 500 ? [shortened(text, longestShown)] : text.split(/(?<=[/\\])/),
  );
</script>

{#each parts as part, index (index)}{visibleText(part)}<wbr />{/each}
