<script lang="ts">
  import { finding } from '$lib/i18n/en/finding.ts';
  import { words } from '$lib/ui/look.svelte.ts';
  import type { SectionEntry } from './sections.ts';

  const { sections }: { sections: SectionEntry[] } = $props();

  // The hash is the router's, so these can't be links to anchors.
  function jumpTo(name: string): void {
    const heading = document.querySelector<HTMLElement>(`[data-section="${name}"] > h2`);
    heading?.scrollIntoView();
    heading?.focus({ preventScroll: true });
  }
</script>

<nav class="screen-only" aria-label={words(finding).outline}>
  <ul class="bare">
    {#each sections as { name, title } (name)}
      <li><button class="button quiet" onclick={() => jumpTo(name)}>{title}</button></li>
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
