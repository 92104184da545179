<!-- Draws from a chunk that loads on demand, or says that it is on its way or failed to come. -->
<script lang="ts" generics="Chunk">
  import type { Lazy } from '$lib/app/lazy/lazy.svelte.ts';
  import { onMount, type Snippet } from 'svelte';
  import Loading from '../basics/Loading.svelte';
  import ChunkFailure from './ChunkFailure.svelte';

  interface Props {
    chunk: Lazy<Chunk>;
    /** What it stands for until it has loaded. Without this, nothing holds its place. */
    loading?: 'page' | 'section';
    children: Snippet<[Chunk]>;
  }

  const { chunk, loading, children }: Props = $props();

  // Fetching it ahead may have failed, in a moment that has passed.
  onMount(() => void chunk.load());
</script>

{#if chunk.current}
  {@render children(chunk.current)}
{:else if chunk.failed}
  <ChunkFailure />
{:else if loading}
  <Loading page={loading === 'page'} />
{/if}
