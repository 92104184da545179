<script lang="ts">
  import { printing } from '$lib/ui/browser/printing.svelte.ts';
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    /** False for what only repeats the page. */
    onPaper?: boolean;
    /** It is open until the reader shuts it. */
    startsOpen?: boolean;
    children: Snippet;
  }
  const { label, onPaper = true, startsOpen = false, children }: Props = $props();
  let opened = $state<boolean>();
  const open = $derived((opened ?? startsOpen) || (onPaper && printing.now));
</script>

<details
  class={{ 'screen-only': !open }}
  {open}
  ontoggle={({ currentTarget }) => printing.now || (opened = currentTarget.open)}
>
  <summary>{label}</summary>
  {#if open}<div class="stack">{@render children()}</div>{/if}
</details>
