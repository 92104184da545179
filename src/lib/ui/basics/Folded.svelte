<!-- A <details> whose content is rendered only while it is open, so the browser's Find misses it until then. -->
<script lang="ts">
  import { printing } from '$lib/ui/browser/printing.svelte.ts';
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    /** Whether the fold opens for printing. False for content that only repeats the page. */
    onPaper?: boolean;
    startsOpen?: boolean;
    children: Snippet;
  }
  const { label, onPaper = true, startsOpen = false, children }: Props = $props();
  /** Undefined until the fold has been toggled. */
  let opened = $state<boolean>();
  const open = $derived((opened ?? startsOpen) || (onPaper && printing.now));

  /** Opening for print also fires `toggle`, and must not be taken for the reader's choice. */
  function ontoggle({ currentTarget }: { currentTarget: HTMLDetailsElement }): void {
    if (!printing.now) opened = currentTarget.open;
  }
</script>

<details class={{ 'screen-only': !open }} {open} {ontoggle}>
  <summary>{label}</summary>
  {#if open}<div class="stack">{@render children()}</div>{/if}
</details>
