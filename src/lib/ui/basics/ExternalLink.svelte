<script lang="ts">
  import type { Snippet } from 'svelte';

  const { href, children }: { href: string; children: Snippet } = $props();
</script>

<a {href} target="_blank" rel="noopener noreferrer">{@render children()}</a>
