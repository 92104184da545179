<script lang="ts">
  import { shell } from '../i18n/en/shell.ts';
  import { words } from './look.svelte.ts';

  /** `failed`: the part of the viewer that was to replace this could not be fetched. */
  const { failed = false }: { failed?: boolean } = $props();
  const t = $derived(words(shell));
</script>

{#if failed}
  <p class="notice cluster spread" role="alert">
    {t.partMissing}
    <button class="button" onclick={() => location.reload()}>{t.reload}</button>
  </p>
{:else}
  <p class="loading muted" role="status">{t.loading}</p>
{/if}
