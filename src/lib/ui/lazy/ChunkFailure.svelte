<!-- Says that a chunk failed to load. A reload could lose the reader's work, so it is offered, and never automatic. -->
<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { retryFailedChunks } from '$lib/app/lazy/lazy.svelte.ts';
  import { isHostReachable } from '$lib/app/lazy/recovery.ts';
  import { shell } from '$lib/core/i18n/en/shell.ts';
  import { onMount } from 'svelte';

  const t = $derived(messages(shell));
  /**
   * The host answers, yet the chunk failed: a new version has removed the file, or the browser has cached the failed
   * import. A reload mends both.
   */
  let mayReload = $state(false);

  async function checkHost(): Promise<void> {
    mayReload = await isHostReachable();
  }

  async function retry(): Promise<void> {
    if (!(await retryFailedChunks())) await checkHost();
  }

  onMount(() => void checkHost());
</script>

<p class="notice cluster spread screen-only" role="alert">
  {mayReload ? t.partOutdated : t.partMissing}
  <span class="cluster">
    <button class="button" onclick={retry}>{t.retry}</button>
    {#if mayReload}<button class="button" onclick={() => location.reload()}>{t.reload}</button>{/if}
  </span>
</p>
