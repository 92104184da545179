<!-- Draws a component that loads on demand, or says that it is on its way or failed to come. -->
<script lang="ts" generics="Given extends object">
  import type { Lazy } from '$lib/app/lazy/lazy.svelte.ts';
  import type { Component, Snippet } from 'svelte';
  import PartFailure from './PartFailure.svelte';

  interface Props {
    part: Lazy<{ default: Component<Given> }>;
    props: NoInfer<Given>;
    /** What holds its place until it has loaded. */
    children?: Snippet;
  }

  const { part, props, children }: Props = $props();
</script>

{#if part.current}
  <part.current.default {...props} />
{:else if part.failed}
  <PartFailure />
{:else}
  {@render children?.()}
{/if}
