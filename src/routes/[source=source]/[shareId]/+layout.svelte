<script lang="ts">
  import ShareShell from '$lib/features/shell/ShareShell.svelte';
  import type { LayoutProps } from './$types';

  const { data, children }: LayoutProps = $props();
</script>

<!-- The key makes every component anew for each visit, so no state leaks from one share to the next. -->
{#key data.visit}<ShareShell visit={data.visit} checklist={data.checklist}>
    {@render children()}
  </ShareShell>{/key}
