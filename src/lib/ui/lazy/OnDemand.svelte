<!-- Draws from a part that loads on demand, or says that it is on its way or failed to come. -->
<script lang="ts" generics="Part">
  import type { Lazy } from '$lib/app/lazy/lazy.svelte.ts';
  import { onMount, type Snippet } from 'svelte';
  import Loading from '../basics/Loading.svelte';
  import PartFailure from './PartFailure.svelte';

  interface Props {
    part: Lazy<Part>;
    /** What it stands for until it has loaded. Without this, nothing holds its place. */
    loading?: 'page' | 'section';
    children: Snippet<[Part]>;
  }

  const { part, loading, children }: Props = $props();

  // Fetching it ahead may have failed, in a moment that has passed.
  onMount(() => void part.load());
</script>

{#if part.current}
  {@render children(part.current)}
{:else if part.failed}
  <PartFailure />
{:else if loading}
  <Loading page={loading === 'page'} />
{/if}
