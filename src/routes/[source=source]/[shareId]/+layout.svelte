<script lang="ts">
  import type { LayoutProps } from './$types';
  import ShareFrame from './ShareFrame.svelte';

  const { data, children }: LayoutProps = $props();
</script>

<!-- Nothing of one share's pages survives into the next. -->
{#key data.visit}<ShareFrame reader={data}>{@render children()}</ShareFrame>{/key}
