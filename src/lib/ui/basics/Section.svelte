<!-- A titled section of a page. If its content fails to render, it shows a notice and the rest of the page works. -->
<script lang="ts" module>
  import { MediaQuery } from 'svelte/reactivity';

  const phone = new MediaQuery('screen and (max-width: 40rem)');
</script>

<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { text } from '$lib/core/i18n/en/text.ts';
  import { printing } from '$lib/ui/browser/printing.svelte.ts';
  import type { Snippet } from 'svelte';

  interface Props {
    name: string;
    title: string;
    /** On a phone the section starts collapsed, and its heading is the button that opens it. */
    foldsOnPhone?: boolean;
    children: Snippet;
  }
  const { name, title, foldsOnPhone = false, children }: Props = $props();
  const hasFold = $derived(foldsOnPhone && phone.current && !printing.now);
  let isOpen = $state(false);
</script>

<section class="stack" data-section={name}>
  <h2 tabindex="-1" class={{ hasFold }}>
    {#if hasFold}
      <button aria-expanded={isOpen} onclick={() => (isOpen = !isOpen)}>
        {title}<span class="chevron"></span>
      </button>
    {:else}
      {title}
    {/if}
  </h2>
  {#if isOpen || !hasFold}
    <svelte:boundary onerror={(error) => console.error(error)}>
      {@render children()}
      {#snippet failed()}<p class="notice">{messages(text).sectionFailed}</p>{/snippet}
    </svelte:boundary>
  {/if}
</section>

<style>
  section {
    --gap: 0.75rem;
  }
  h2 {
    padding-bottom: 0.4rem;
    border-bottom: 1px solid var(--rule);
    scroll-margin-top: 1rem;
  }
  .hasFold {
    margin-top: -0.6rem;
    padding: 0;
  }
  .chevron {
    color: var(--accent);
  }
  button {
    display: flex;
    align-items: center;
    justify-content: space-between;
    width: 100%;
    min-height: var(--control);
    padding: 0 0.5rem 0 0;
    border: 0;
    background: none;
    color: inherit;
    font: inherit;
    text-align: left;
    cursor: pointer;
  }
</style>
