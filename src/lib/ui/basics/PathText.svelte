<!-- A path that wraps after a slash, so that a file's name and line stay in one piece. -->
<script lang="ts">
  import { visibleText } from '$lib/core/text/controls.ts';
  import { shortened } from '$lib/core/text/slices.ts';

  /** A longer path is not split at its slashes, since each segment costs two DOM nodes. */
  const longestSplit = 500;
  /** No real path is longer. A longer value is cut here, but is whole in the raw record and in exports. */
  const longestShown = 10_000;

  const { text }: { text: string } = $props();
  const segments = $derived(
    text.length > longestSplit ? [shortened(text, longestShown)] : text.split(/(?<=[/\\])/),
  );
</script>

{#each segments as segment, index (index)}{visibleText(segment)}<wbr />{/each}
