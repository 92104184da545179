<!-- Lets the reader choose a share when a pasted message links to several. -->
<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import type { PastedLink } from '$lib/core/address/pasted.ts';
  import { shell } from '$lib/core/i18n/en/shell.ts';
  import { visibleText } from '$lib/core/text/controls.ts';
  import { openPasted } from './open-pasted.ts';

  const { choices }: { choices: PastedLink[] } = $props();
</script>

{#if choices.length > 0}
  <p role="status">{messages(shell).whichLink}</p>
  {#each choices as choice (choice.target.shareId)}
    <button class="button" translate="no" onclick={() => openPasted(choice.target, choice)}>
      <code>{visibleText(choice.target.shareId)}</code>
      <span class="muted">{choice.host}</span>
    </button>
  {/each}
{/if}

<style>
  button {
    flex-wrap: wrap;
    overflow-wrap: anywhere;
    white-space: normal;
  }
</style>
