<script lang="ts">
  import '$lib/ui/tokens.css';
  import '$lib/ui/base.css';
  import { afterNavigate, disableScrollHandling } from '$app/navigation';
  import { queryOf } from '$lib/access/address.ts';
  import { frame } from '$lib/frame/frame.svelte.ts';
  import '$lib/glance/landing.css';
  import '$lib/glance/list.css';
  import { owner } from '$lib/owner/owner.svelte.ts';
  import { site } from '$lib/start/site.ts';
  import { readableAccent } from '$lib/ui/accent.ts';
  import { announcement, focusOn } from '$lib/ui/attention.svelte.ts';
  import { Lazy } from '$lib/ui/lazy.svelte.ts';
  import { look } from '$lib/ui/look.svelte.ts';
  import { printing, setPrinting } from '$lib/ui/printing.svelte.ts';
  import { onMount } from 'svelte';
  import type { LayoutProps } from './$types';
  import SiteHeader from './SiteHeader.svelte';

  const { children }: LayoutProps = $props();
  const configProblem = new Lazy(() => import('./ConfigProblem.svelte'));
  const ownerBar = new Lazy(() => import('./OwnerBar.svelte'));
  const portalEvents = new Lazy(() => import('./PortalEvents.svelte'));

  $effect.pre(() => {
    const root = document.documentElement;
    const accent = site.config.brand?.accent;
    root.dataset.theme = look.theme;
    root.lang = look.language;
    root.toggleAttribute('data-sized', frame.sized);
    if (accent)
      root.style.setProperty(
        '--accent',
        readableAccent(accent, printing.now ? 'light' : look.theme),
      );
  });

  onMount(() => {
    const glance = document.getElementById('glance');
    // The reader may already have scrolled it.
    if (glance) disableScrollHandling();
    glance?.remove();
  });

  afterNavigate(({ from, to }) => {
    if (!from?.url || !to || from.url.hash.split('?')[0] === to.url.hash.split('?')[0]) return;
    look.follow(queryOf(to.url.hash));
    // A page that knows a better place has already put focus there.
    if (!document.activeElement?.closest('main'))
      focusOn(document.querySelector<HTMLElement>('main h1'));
  });
</script>

<svelte:window onbeforeprint={() => setPrinting(true)} onafterprint={() => setPrinting(false)} />

{#if !frame.framed}<SiteHeader />{/if}
<main class={['page-width', { framed: frame.framed }]}>
  {#if (owner.user || owner.problem) && ownerBar.current}<ownerBar.current.default />{/if}
  {#if site.problems?.length === 0}
    {@render children()}
  {:else if configProblem.current}
    <configProblem.current.default />
  {/if}
  <p class="unseen" aria-live="polite">{announcement.text}</p>
</main>
{#if frame.framed && portalEvents.current}<portalEvents.current.default />{/if}

<style>
  main.framed {
    padding: 1rem;
  }
  /* A scrollbar would narrow the page and so change the height that was just reported. */
  :global([data-sized]) {
    scrollbar-width: none;
  }
</style>
