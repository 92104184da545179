<!-- Warns that the share expires soon, and offers to save a copy. -->
<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { overview } from '$lib/core/i18n/en/overview.ts';
  import { timeLeft, type Moment } from '$lib/core/model/moment.ts';
  import { singleClick } from '$lib/ui/browser/single-click.ts';

  const { expiresAt, save }: { expiresAt: Moment; save: () => void } = $props();
  const t = $derived(messages(overview));
  let now = $state(Date.now());
  const left = $derived(timeLeft(expiresAt, now));

  $effect(() => {
    const timer = setInterval(() => (now = Date.now()), 30_000);
    return () => clearInterval(timer);
  });
</script>

{#if left}
  <p class="notice cluster spread screen-only">
    {t.expiresIn(...left)}
    <button class="button quiet" onclick={singleClick(save)}>{t.saveCopy}</button>
  </p>
{/if}

<style>
  p {
    gap: 0;
    padding: 0.1rem 0.25rem 0.1rem 0.9rem;
  }
</style>
