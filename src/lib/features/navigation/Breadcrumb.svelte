<!-- The way back to the landing page, above a finding, a chain or a comparison. -->
<script lang="ts">
  import { addressOf } from '$lib/app/address/navigation.ts';
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { getShareContext } from '$lib/app/context/share.ts';
  import { terms } from '$lib/core/i18n/en/terms.ts';
  import { shareTitle } from '$lib/core/i18n/names.ts';
  import { visibleText } from '$lib/core/text/controls.ts';
  import LockButton from '$lib/features/access/LockButton.svelte';
  import type { Snippet } from 'svelte';

  const { children }: { children?: Snippet } = $props();
  const { visit } = getShareContext();
  const name = $derived(visit.share && visibleText(shareTitle(visit.share, messages(terms))));
</script>

<nav class="cluster">
  <a href={addressOf()}><span aria-hidden="true">←</span> {name}</a>
  {@render children?.()}
  <LockButton />
</nav>

<style>
  nav {
    flex-wrap: nowrap;
    min-height: var(--control, 2.5rem);
    margin-block: -0.5rem 0.5rem;
  }
  a {
    flex: 1 1 4rem;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
    padding-block: 0.2rem;
    font-size: var(--small);
    text-decoration: none;
  }
  a:hover {
    text-decoration: underline;
  }
  @media print {
    span {
      display: none;
    }
  }
</style>
