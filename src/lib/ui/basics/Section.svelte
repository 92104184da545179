<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { text } from '$lib/core/i18n/en/text.ts';
  import type { Snippet } from 'svelte';

  const { name, title, children }: { name: string; title: string; children: Snippet } = $props();
</script>

<section class="stack" data-section={name}>
  <h2 tabindex="-1">{title}</h2>
  <svelte:boundary onerror={(error) => console.error(error)}>
    {@render children()}
    {#snippet failed()}<p class="notice">{messages(text).sectionFailed}</p>{/snippet}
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
