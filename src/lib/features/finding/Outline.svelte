<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { finding } from '$lib/core/i18n/en/finding.ts';
  import type { PageSection } from './sections.ts';

  const { sections }: { sections: PageSection[] } = $props();

  // The hash is the router's, so these can't be links to anchors.
  function jumpTo(name: string): void {
    const heading = document.querySelector<HTMLElement>(`[data-section="${name}"] > h2`);
    heading?.scrollIntoView();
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
    display: flex;
    overflow-x: auto;
    padding-block: 0.25rem;
  }
  li {
    flex: none;
  }
  li:first-child {
    margin-left: -0.5rem;
  }
  button {
    outline-offset: -2px;
    text-align: left;
  }
  @media (min-width: 60rem) {
    ul {
      flex-direction: column;
      padding-left: 0.5rem;
      border-left: 1px solid var(--rule);
    }
    li:first-child {
      margin-left: 0;
    }
  }
</style>
