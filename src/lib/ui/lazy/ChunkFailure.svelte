<!-- A reload could cost the reader something, so it is only ever offered. -->
<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { retryFailedChunks } from '$lib/app/lazy/lazy.svelte.ts';
  import { isHostReachable } from '$lib/app/lazy/recovery.ts';
  import { shell } from '$lib/core/i18n/en/shell.ts';
  import { onMount } from 'svelte';

  const t = $derived(messages(shell));
  /** A new version has removed the file, or the browser remembers that it failed. */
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
