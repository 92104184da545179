<script lang="ts">
  import type { Snippet } from 'svelte';

  const { href, children }: { href: string; children: Snippet } = $props();
</script>

<a class="external" {href} target="_blank" rel="noopener noreferrer">{@render children()}</a>
