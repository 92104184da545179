<!-- Export, and the warning that the link will expire. `children` shares the button's line. -->
<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { getShareContext } from '$lib/app/context/share.ts';
  import { parts } from '$lib/app/lazy/parts.ts';
  import { overview } from '$lib/core/i18n/en/overview.ts';
  import type { Share } from '$lib/core/model/share.ts';
  import OnDemand from '$lib/ui/lazy/OnDemand.svelte';
  import type { Snippet } from 'svelte';
  import ExpiryNotice from './ExpiryNotice.svelte';

  const { share, children }: { share: Share; children: Snippet<[button: Snippet]> } = $props();
  const { visit } = getShareContext();
  let exporting = $state(false);
  let opener = $state<HTMLButtonElement>();

  function closeMenu(): void {
    exporting = false;
    opener?.focus();
  }
</script>

{#snippet exportButton()}
  <button
    class="button"
    aria-expanded={exporting}
    bind:this={opener}
    onclick={() => (exporting = !exporting)}
  >
    {messages(overview).export}
  </button>
{/snippet}

{@render children(exportButton)}
{#if share.expiresAt && !visit.saved}
  <ExpiryNotice expiresAt={share.expiresAt} save={() => (exporting = true)} />
{/if}
{#if exporting}
  <OnDemand part={parts.tools} loading="section">
    {#snippet children({ ExportMenu })}<ExportMenu onclose={closeMenu} />{/snippet}
  </OnDemand>
{/if}
