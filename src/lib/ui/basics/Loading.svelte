<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { shell } from '$lib/core/i18n/en/shell.ts';
  import PageTitle from './PageTitle.svelte';

  /** `page`: the placeholder stands for a whole page, and so needs a heading. */
  const { page = false }: { page?: boolean } = $props();
  const t = $derived(messages(shell));
</script>

{#if page}<div class="visually-hidden"><PageTitle title={t.name} /></div>{/if}
<p class="loading muted" role="status">{t.loading}</p>

<style>
  .loading::after {
    content: '';
    display: block;
    height: 6rem;
    margin-top: 0.5rem;
    background: repeating-linear-gradient(var(--rule) 0 0.9rem, transparent 0 2rem);
    clip-path: polygon(0 0, 60% 0, 60% 30%, 90% 30%, 90% 63%, 40% 63%, 40% 100%, 0 100%);
  }
</style>
