<!-- A table of contents for a finding's sections. -->
<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { reveal } from '$lib/app/frame/view.ts';
  import { finding } from '$lib/core/i18n/en/finding.ts';
  import type { PageSection } from './sections.ts';

  const { sections }: { sections: PageSection[] } = $props();

  // The router uses the URL's hash, so the entries can't be links to anchors.
  function jumpTo(name: string): void {
    const heading = document.querySelector<HTMLElement>(`[data-section="${name}"] > h2`);
    if (heading) reveal(heading, 'start');
    heading?.focus({ preventScroll: true });
  }
</script>

<nav class="screen-only" aria-label={messages(finding).outline}>
  <ul class="bare">
    {#each sections as { name, label } (name)}
      <li><button class="button quiet" onclick={() => jumpTo(name)}>{label}</button></li>
    {/each}
  </ul>
</nav>

<style>
  ul {
    margin-top: 0.25rem;
    padding-left: 0.5rem;
    border-left: 1px solid var(--rule);
  }
  button {
    outline-offset: -2px;
    text-align: left;
  }
  /* The outline shows only where there is room for it beside the finding. */
  @media (max-width: 59.99rem) {
    nav {
      display: none;
    }
  }
</style>
