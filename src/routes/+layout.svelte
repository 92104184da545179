<script lang="ts">
  import AppShell from '$lib/features/shell/AppShell.svelte';
  import type { LayoutProps } from './$types';

  const { data, children }: LayoutProps = $props();
</script>

<AppShell site={data.site}>{@render children()}</AppShell>
