<!--
  The Export and "Keep on this device" buttons, their panels, and the warning that the link will expire. `children`
  receives the buttons as a snippet, and lays out their line.
-->
<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { getShareContext } from '$lib/app/context/share.ts';
  import { getSite } from '$lib/app/context/site.ts';
  import { chunks } from '$lib/app/lazy/chunks.ts';
  import { overview } from '$lib/core/i18n/en/overview.ts';
  import type { Share } from '$lib/core/model/share.ts';
  import OnDemand from '$lib/ui/lazy/OnDemand.svelte';
  import type { Snippet } from 'svelte';
  import ExpiryNotice from './ExpiryNotice.svelte';

  const { share, children }: { share: Share; children: Snippet<[buttons: Snippet]> } = $props();
  const { visit } = getShareContext();
  const { myReports } = getSite();
  const t = $derived(messages(overview));
  const isKept = $derived(myReports.copies.newestFile(visit.shareId) !== undefined);
  let panel = $state<'export' | 'keep'>();
  /** Counts the clicks on "Save a copy". Each click mounts a new SaveCopy, which saves one file. */
  let saves = $state(0);
  let opener = $state<HTMLButtonElement>();

  function toggle(name: typeof panel): void {
    panel = panel === name ? undefined : name;
  }

  function close(): void {
    panel = undefined;
    saves = 0;
    opener?.focus();
  }
</script>

{#snippet buttons()}
  <button
    class="button"
    aria-expanded={panel === 'export'}
    bind:this={opener}
    onclick={() => toggle('export')}
  >
    {t.export}
  </button>
  {#if myReports.isRecording}
    <button class="button quiet" aria-expanded={panel === 'keep'} onclick={() => toggle('keep')}>
      {isKept ? t.kept : t.keep}
    </button>
  {/if}
{/snippet}

{@render children(buttons)}
{#if share.expiresAt && !visit.saved}
  <ExpiryNotice expiresAt={share.expiresAt} save={() => saves++} />
{/if}
{#if panel || saves > 0}
  <OnDemand chunk={chunks.tools} loading="section">
    {#snippet children({ ExportMenu, KeepPanel, SaveCopy })}
      {#if panel === 'keep'}<KeepPanel onsave={() => saves++} />{/if}
      {#key saves}{#if saves > 0}<SaveCopy onclose={close} />{/if}{/key}
      {#if panel === 'export'}<ExportMenu onclose={close} />{/if}
    {/snippet}
  </OnDemand>
{/if}
