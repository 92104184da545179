<!-- The button that shows the reply. `about` is the key of the finding whose page this is. -->
<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { parts } from '$lib/app/lazy/parts.ts';
  import { checklist } from '$lib/core/i18n/en/checklist.ts';
  import OnDemand from '$lib/ui/lazy/OnDemand.svelte';

  const { about }: { about?: string } = $props();
  let isOpen = $state(false);
</script>

<button class="button quiet" aria-expanded={isOpen} onclick={() => (isOpen = !isOpen)}>
  {messages(checklist).reply}
</button>
{#if isOpen}
  <div>
    <OnDemand part={parts.tools} loading="section">
      {#snippet children({ ReplyEditor })}<ReplyEditor {about} />{/snippet}
    </OnDemand>
  </div>
{/if}

<style>
  /* It takes a line of its own, below the row of buttons that this is in. */
  div {
    order: 1;
    width: 100%;
    padding: 0 0.5rem 0.4rem;
  }
</style>
