<script lang="ts">
  import { printing } from '$lib/ui/browser/printing.svelte.ts';
  import type { Snippet } from 'svelte';

  /** `onPaper` is false for what only repeats the page. */
  const {
    label,
    onPaper = true,
    children,
  }: { label: string; onPaper?: boolean; children: Snippet } = $props();
  let opened = $state(false);
  const open = $derived(opened || (onPaper && printing.now));
</script>

<details
  class={{ 'screen-only': !open }}
  {open}
  ontoggle={({ currentTarget }) => printing.now || (opened = currentTarget.open)}
>
  <summary>{label}</summary>
  {#if open}<div class="stack">{@render children()}</div>{/if}
</details>
