<!-- The "Use this finding" button. The panel that it opens is in the tools chunk. -->
<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { chunks } from '$lib/app/lazy/chunks.ts';
  import { finding as findingMessages } from '$lib/core/i18n/en/finding.ts';
  import type { Finding } from '$lib/core/model/finding.ts';
  import OnDemand from '$lib/ui/lazy/OnDemand.svelte';

  const { id, shortId, finding }: { id: string; shortId: string; finding: Finding } = $props();
  let isOpen = $state(false);
  let opener: HTMLButtonElement;

  function onkeydown({ key, isComposing }: KeyboardEvent): void {
    if (key !== 'Escape' || isComposing || !isOpen) return;
    isOpen = false;
    opener.focus();
  }
</script>

<div class="stack screen-only" role="presentation" {onkeydown}>
  <p>
    <button
      class="button primary"
      aria-expanded={isOpen}
      bind:this={opener}
      onclick={() => (isOpen = !isOpen)}
    >
      <span class="chevron">{messages(findingMessages).menu}</span>
    </button>
  </p>
  {#if isOpen}
    <OnDemand chunk={chunks.tools} loading="section">
      {#snippet children({ UseFinding })}<UseFinding {id} {shortId} {finding} />{/snippet}
    </OnDemand>
  {/if}
</div>

<style>
  div {
    gap: 0.5rem;
  }
</style>
