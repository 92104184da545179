<script lang="ts">
  import ShareShell from '$lib/features/shell/ShareShell.svelte';
  import type { LayoutProps } from './$types';

  const { data, children }: LayoutProps = $props();
</script>

<!-- Nothing of one share's pages survives into the next. -->
{#key data.visit}<ShareShell visit={data.visit} checklist={data.checklist}>
    {@render children()}
  </ShareShell>{/key}
