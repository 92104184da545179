<script lang="ts">
  import { landing } from '$lib/i18n/en/landing.ts';
  import { terms } from '$lib/i18n/en/terms.ts';
  import { visibleText } from '$lib/markdown/controls.ts';
  import type { Share } from '$lib/model/share.ts';
  import { getReader } from '$lib/reader/reader.ts';
  import Loading from '$lib/ui/Loading.svelte';
  import { when, words } from '$lib/ui/look.svelte.ts';
  import PageTitle from '$lib/ui/PageTitle.svelte';
  import { exportMenu } from '../parts.ts';
  import LockButton from './LockButton.svelte';

  /** `brief`: the page's title is a finding's, so the share's name steps back. */
  const { share, brief }: { share: Share; brief: boolean } = $props();
  const { visit } = getReader();
  const t = $derived(words(terms));
  const title = $derived(share.title ?? share.project ?? t.untitledShare);
  const facts = $derived(
    [
      [t.project, share.project],
      [t.created, share.createdAt && when(share.createdAt)],
      [t.expires, share.expiresAt && when(share.expiresAt)],
    ].filter(([, value]) => value),
  );

  let exporting = $state(false);
  let opener: HTMLButtonElement;

  function closeMenu(): void {
    exporting = false;
    opener.focus();
  }
</script>

<div class={['head', { brief }]}>
  {#if brief}<p><strong>{visibleText(title)}</strong></p>{:else}<PageTitle {title} />{/if}
  {#if facts.length > 0}
    <dl class="muted">
      {#each facts as [name, value] (name)}
        <div>
          <dt>{name}</dt>
          <dd>{visibleText(value ?? '')}</dd>
        </div>
      {/each}
    </dl>
  {/if}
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
</div>
{#if exporting}
  {#if exportMenu.current}
    <exportMenu.current.default onclose={closeMenu} />
  {:else}
    <Loading failed={exportMenu.failed} />
  {/if}
{/if}

<style>
  .head {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: 0.4rem 1rem;
    align-items: start;
  }
  .brief {
    padding-bottom: 1rem;
    border-bottom: 1px solid var(--rule);
  }
  .head > :global(:first-child) {
    grid-column: 1 / -1;
  }
  dl {
    display: flex;
    flex-wrap: wrap;
    column-gap: 1.5rem;
  }
  dt,
  dd {
    display: inline;
  }
  dd {
    color: var(--text);
  }
  .actions {
    grid-column: 2;
    flex-direction: column;
    align-items: stretch;
  }
  @media (min-width: 40rem) {
    .head > :global(:first-child) {
      grid-column: 1;
    }
    .actions {
      grid-row: 1 / 3;
      flex-direction: row;
    }
  }
</style>
