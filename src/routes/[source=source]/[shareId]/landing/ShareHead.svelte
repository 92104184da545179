<script lang="ts">
  import { leadOf, shareFacts, shareName } from '$lib/glance/overview.ts';
  import { landing } from '$lib/i18n/en/landing.ts';
  import { terms } from '$lib/i18n/en/terms.ts';
  import type { Share } from '$lib/model/share.ts';
  import { getReader } from '$lib/reader/reader.ts';
  import Loading from '$lib/ui/Loading.svelte';
  import { when, words } from '$lib/ui/look.svelte.ts';
  import PageTitle from '$lib/ui/PageTitle.svelte';
  import { exportMenu } from '../parts.ts';
  import LockButton from './LockButton.svelte';

  /** `brief`: the page's title is a finding's or a chain's, so the share's name steps back. */
  const { share, brief }: { share: Share; brief: boolean } = $props();
  const { visit } = getReader();
  const t = $derived(words(terms));
  const title = $derived(shareName(share, t));
  const facts = $derived(shareFacts(share, t, when));
  const lead = $derived(leadOf(share));

  let exporting = $state(false);
  let opener: HTMLButtonElement;

  function closeMenu(): void {
    exporting = false;
    opener.focus();
  }
</script>

<div class={['share-head', { brief }]}>
  {#if brief}<p><strong>{title}</strong></p>{:else}<PageTitle {title} />{/if}
  <div class="cluster actions">
    <button
      class="button"
      aria-expanded={exporting}
      bind:this={opener}
      onclick={() => (exporting = !exporting)}
    >
      {words(landing).export}
    </button>
    {#if visit.code !== null}<LockButton />{/if}
  </div>
  {#if facts.length > 0}
    <dl class="facts muted">
      {#each facts as [name, value] (name)}
        <div>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      {/each}
    </dl>
  {/if}
  {#if lead}<p class="plain">{lead}</p>{/if}
</div>
{#if exporting}
  {#if exportMenu.current}
    <exportMenu.current.default onclose={closeMenu} />
  {:else}
    <Loading failed={exportMenu.failed} />
  {/if}
{/if}

<style>
  .brief {
    padding-bottom: 1rem;
    border-bottom: 1px solid var(--rule);
  }
</style>
