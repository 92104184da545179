<script lang="ts">
  import { addressOf } from '$lib/app/address/navigation.ts';
  import { formatDate, messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { getShareContext } from '$lib/app/context/share.ts';
  import { parts } from '$lib/app/lazy/parts.ts';
  import { overview } from '$lib/core/i18n/en/overview.ts';
  import { terms } from '$lib/core/i18n/en/terms.ts';
  import { shareTitle } from '$lib/core/i18n/names.ts';
  import type { Share } from '$lib/core/model/share.ts';
  import { visibleText } from '$lib/core/text/controls.ts';
  import LockButton from '$lib/features/access/LockButton.svelte';
  import Facts from '$lib/ui/basics/Facts.svelte';
  import PageTitle from '$lib/ui/basics/PageTitle.svelte';
  import OnDemand from '$lib/ui/lazy/OnDemand.svelte';
  import ExpiryNotice from './ExpiryNotice.svelte';
  import { leadOf } from './lead.ts';

  /** `brief`: the page's title is a finding's or a chain's, so the share's name steps back. */
  const { share, brief }: { share: Share; brief: boolean } = $props();
  const { visit } = getShareContext();
  const t = $derived(messages(terms));
  const title = $derived(shareTitle(share, t));
  const lead = $derived(leadOf(share));

  let exporting = $state(false);
  let opener: HTMLButtonElement;

  function closeMenu(): void {
    exporting = false;
    opener.focus();
  }
</script>

<div class={['share-head', { brief }]}>
  {#if brief}<p><strong>{visibleText(title)}</strong></p>{:else}<PageTitle {title} />{/if}
  <div class="cluster actions">
    <button
      class="button"
      aria-expanded={exporting}
      bind:this={opener}
      onclick={() => (exporting = !exporting)}
    >
      {messages(overview).export}
    </button>
    <a class="button" href={addressOf('compare')}>{messages(overview).retest}</a>
    <LockButton />
  </div>
  <Facts
    facts={[
      [t.project, title.toLowerCase() === share.project?.toLowerCase() ? null : share.project],
      [t.created, share.createdAt && formatDate(share.createdAt)],
      [t.expires, share.expiresAt && formatDate(share.expiresAt)],
    ]}
  />
  {#if share.expiresAt && !visit.saved}
    <ExpiryNotice expiresAt={share.expiresAt} save={() => (exporting = true)} />
  {/if}
  {#if lead}<p class="plain">{lead}</p>{/if}
</div>
{#if exporting}
  <OnDemand part={parts.tools} loading="section">
    {#snippet children({ ExportMenu })}<ExportMenu onclose={closeMenu} />{/snippet}
  </OnDemand>
{/if}

<style>
  .share-head {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: 0.5rem 0.75rem;
    align-items: center;
  }
  .share-head > :global(:nth-child(n + 3)) {
    grid-column: 1 / -1;
  }
  .plain {
    max-width: 50rem;
  }
  .actions {
    align-self: start;
  }

  @media (max-width: 30rem) {
    .share-head {
      grid-template-columns: 1fr;
    }
  }

  .brief {
    padding-bottom: 1rem;
    border-bottom: 1px solid var(--rule);
  }
</style>
