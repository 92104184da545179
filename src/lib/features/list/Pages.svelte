<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { overview } from '$lib/core/i18n/en/overview.ts';

  const { at, pages, turnTo }: { at: number; pages: number; turnTo: (page: number) => void } =
    $props();
  const t = $derived(messages(overview));
</script>

{#snippet turn(to: number, label: string)}
  {const exists = $derived(to >= 0 && to < pages)}
  <button class="button" aria-disabled={!exists} onclick={() => exists && turnTo(to)}>
    {label}
  </button>
{/snippet}

<nav class="cluster spread" aria-label={t.pages}>
  {@render turn(at - 1, t.previousPage)}
  <span class="muted">{t.page(at + 1, pages)}</span>
  {@render turn(at + 1, t.nextPage)}
</nav>
