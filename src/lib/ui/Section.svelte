<script lang="ts">
  import type { Snippet } from 'svelte';
  import { text } from '../i18n/en/text.ts';
  import { words } from './look.svelte.ts';

  const { name, title, children }: { name: string; title: string; children: Snippet } = $props();
</script>

<section class="stack" data-section={name}>
  <h2 tabindex="-1">{title}</h2>
  <svelte:boundary onerror={(error) => console.error(error)}>
    {@render children()}
    {#snippet failed()}<p class="notice">{words(text).sectionFailed}</p>{/snippet}
  </svelte:boundary>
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
</style>
