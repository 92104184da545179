<!-- Says where the marks are stored and how many are in no file yet, since a browser may erase its storage. -->
<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { getShareContext } from '$lib/app/context/share.ts';
  import { chunks } from '$lib/app/lazy/chunks.ts';
  import { checklist as checklistMessages } from '$lib/core/i18n/en/checklist.ts';
  import { singleClick } from '$lib/ui/browser/single-click.ts';
  import OnDemand from '$lib/ui/lazy/OnDemand.svelte';

  const { checklist } = getShareContext();
  const t = $derived(messages(checklistMessages));
  const { problem, unfiled } = $derived(checklist);
  const isStoredByPortal = $derived(checklist.shared?.keptBy === 'portal');
  /** Each click on "Save now" mounts a new SaveChecklist, which saves at once. */
  let saveCount = $state(0);
</script>

<p class={problem ? 'notice' : 'muted'}>
  {#key problem}<span role={problem && 'alert'}>
      {t.storage[problem ?? (isStoredByPortal ? 'portal' : 'kept')]}
    </span>{/key}
  {#if unfiled > 0 && !isStoredByPortal}
    {t.unfiled(unfiled)}
    <button class="button quiet" onclick={singleClick(() => saveCount++)}>{t.saveNow}</button>
  {/if}
</p>
{#key saveCount}
  {#if saveCount > 0}
    <OnDemand chunk={chunks.tools} loading="section">
      {#snippet children({ SaveChecklist })}<SaveChecklist immediately />{/snippet}
    </OnDemand>
  {/if}
{/key}

<style>
  p {
    font-size: var(--small);
  }
  .notice {
    padding: 0.3rem 0.5rem;
  }
  button {
    min-height: 1.5rem;
    padding: 0 0.25rem;
  }
</style>
