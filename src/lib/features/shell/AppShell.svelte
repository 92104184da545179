<!-- The root layout: it provides the `Site`, applies the theme and language, and renders the header. -->
<script lang="ts">
  import '$lib/ui/styles/tokens.css';
  import '$lib/ui/styles/base.css';
  import { afterNavigate } from '$app/navigation';
  import { appearance } from '$lib/app/appearance/appearance.svelte.ts';
  import { setSite, type Site } from '$lib/app/context/site.ts';
  import { frame } from '$lib/app/frame/frame.svelte.ts';
  import { chunks } from '$lib/app/lazy/chunks.ts';
  import { forgetInTab } from '$lib/app/forget/forget-in-tab.ts';
  import { queryOf, withoutQuery } from '$lib/core/address/address.ts';
  import PortalEvents from '$lib/features/embedded/PortalEvents.svelte';
  import PortalView from '$lib/features/embedded/PortalView.svelte';
  import { announcement, focusOn } from '$lib/ui/browser/accessibility.svelte.ts';
  import { setPrinting } from '$lib/ui/browser/printing.svelte.ts';
  import OnDemand from '$lib/ui/lazy/OnDemand.svelte';
  import ChunkFailure from '$lib/ui/lazy/ChunkFailure.svelte';
  import { untrack, type Snippet } from 'svelte';
  import ConfigProblem from './ConfigProblem.svelte';
  import SiteHeader from './SiteHeader.svelte';

  const { site, children }: { site: Site; children: Snippet } = $props();
  const { configFault, owner, checklists, myReports } = setSite(untrack(() => site));

  function onstorage(event: StorageEvent): void {
    checklists.onStorageChange(event);
    const forgotten = myReports.onStorageChange(event);
    if (forgotten) forgetInTab(site, forgotten);
  }

  $effect.pre(() => {
    const root = document.documentElement;
    root.dataset.theme = appearance.theme;
    root.lang = appearance.language;
  });

  afterNavigate(({ from, to }) => {
    if (!from?.url || !to || withoutQuery(from.url.hash) === withoutQuery(to.url.hash)) return;
    appearance.follow(queryOf(to.url.hash));
    // After a navigation the focus goes to the heading, unless the new page has already placed it.
    if (!document.activeElement?.closest('main'))
      focusOn(document.querySelector<HTMLElement>('main h1'));
  });
</script>

<svelte:window
  onbeforeprint={() => setPrinting(true)}
  onafterprint={() => setPrinting(false)}
  {onstorage}
  onbeforeunload={(event) => checklists.guardUnload(event)}
/>

{#if !frame.framed}<SiteHeader />{/if}
<main class={['page-width', { framed: frame.framed }]}>
  {#if appearance.translation?.failed}<div class="banner"><ChunkFailure /></div>{/if}
  {#if owner.user || owner.problem}
    <OnDemand chunk={chunks.signIn}>
      {#snippet children({ OwnerBar })}<OwnerBar />{/snippet}
    </OnDemand>
  {/if}
  {#if configFault}
    <ConfigProblem />
  {:else}
    {@render children()}
  {/if}
  <p class="visually-hidden" aria-live="polite">{announcement.text}</p>
</main>
{#if frame.framed}<PortalEvents /><PortalView />{/if}

<style>
  main {
    position: relative;
    padding-block: clamp(1rem, 3vw, 2rem) 4rem;
  }

  main.framed {
    padding: 1rem;
  }
  /* In a frame that the portal sizes, a scrollbar would narrow the page and change the height just reported. */
  :global([data-sized]) {
    scrollbar-width: none;
  }
</style>
