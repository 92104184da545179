<!-- The way back to the landing page, above a finding, a chain or a comparison. -->
<script lang="ts">
  import { shareName } from '$lib/glance/overview.ts';
  import { terms } from '$lib/i18n/en/terms.ts';
  import { addressOf } from '$lib/reader/address.ts';
  import { getReader } from '$lib/reader/reader.ts';
  import { words } from '$lib/ui/look.svelte.ts';
  import type { Snippet } from 'svelte';
  import LockButton from './landing/LockButton.svelte';

  const { children }: { children?: Snippet } = $props();
  const { visit } = getReader();
  const name = $derived(visit.share && shareName(visit.share, words(terms)));
</script>

<nav class="cluster">
  <a href={addressOf()}><span aria-hidden="true">←</span> {name}</a>
  {@render children?.()}
  {#if visit.code !== null}<LockButton />{/if}
</nav>

<style>
  nav {
    min-height: 2.5rem;
    margin-block: -0.5rem 1rem;
  }
  a {
    flex: 1 1 16rem;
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
