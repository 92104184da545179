<!-- Renders `children` once a chunk has loaded. Until then it shows a placeholder, or the failure with a retry. -->
<script lang="ts" generics="Chunk">
  import type { Lazy } from '$lib/app/lazy/lazy.svelte.ts';
  import { onMount, type Snippet } from 'svelte';
  import Loading from '../basics/Loading.svelte';
  import ChunkFailure from './ChunkFailure.svelte';

  interface Props {
    chunk: Lazy<Chunk>;
    /** The kind of placeholder to show while the chunk loads. By default there is none. */
    loading?: 'page' | 'section';
    children: Snippet<[Chunk]>;
  }

  const { chunk, loading, children }: Props = $props();

  // A preload may have failed earlier, and `load` tries again.
  onMount(() => void chunk.load());
</script>

{#if chunk.current}
  {@render children(chunk.current)}
{:else if chunk.failed}
  <ChunkFailure />
{:else if loading}
  <Loading page={loading === 'page'} />
{/if}
