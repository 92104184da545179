<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { retryFailedParts } from '$lib/app/lazy/lazy.svelte.ts';
  import { isHostReachable } from '$lib/app/lazy/recovery.ts';
  import { shell } from '$lib/core/i18n/en/shell.ts';

  const t = $derived(messages(shell));

  /** Some browsers remember a failed script until the page is loaded anew. */
  async function retry(): Promise<void> {
    if (!(await retryFailedParts()) && (await isHostReachable())) location.reload();
  }
</script>

<p class="notice cluster spread screen-only" role="alert">
  {t.partMissing}
  <button class="button" onclick={retry}>{t.retry}</button>
</p>
