<!-- A Forget button that opens a ForgetPanel. `children` goes beside the button, and `below` goes under both. -->
<script lang="ts">
  import { chunks } from '$lib/app/lazy/chunks.ts';
  import type { MyReport } from '$lib/app/my-reports/by-project.ts';
  import OnDemand from '$lib/ui/lazy/OnDemand.svelte';
  import type { Snippet } from 'svelte';

  interface Props {
    reports: MyReport[];
    label: string;
    /** What is forgotten. Only a screen reader gets this text, to tell one "Forget" button from the next. */
    what?: string;
    children: Snippet;
    below?: Snippet;
  }
  const { reports, label, what, children: beside, below }: Props = $props();
  let isOpen = $state(false);
  let opener: HTMLButtonElement;

  function close(): void {
    isOpen = false;
    opener.focus();
  }
</script>

<div class="line">
  <div>{@render beside()}</div>
  <button
    class="button quiet"
    aria-expanded={isOpen}
    bind:this={opener}
    onclick={() => (isOpen = !isOpen)}
  >
    {label}
    {#if what}<span class="visually-hidden">{what}</span>{/if}
  </button>
</div>
{@render below?.()}
{#if isOpen}
  <OnDemand chunk={chunks.tools} loading="section">
    {#snippet children({ ForgetPanel })}<ForgetPanel {reports} oncancel={close} />{/snippet}
  </OnDemand>
{/if}

<style>
  .line {
    display: grid;
    grid-template-columns: 1fr max-content;
    gap: 0.5rem;
    align-items: center;
  }
  button {
    position: relative;
    margin-right: -0.5rem;
  }
</style>
