<script lang="ts">
  import { shell } from '../i18n/en/shell.ts';
  import { words } from './look.svelte.ts';
  import PageTitle from './PageTitle.svelte';

  interface Props {
    /** The part of the viewer that was to replace this could not be fetched. */
    failed?: boolean;
    /** This stands for a whole page, which needs a heading. */
    page?: boolean;
  }
  const { failed = false, page = false }: Props = $props();
  const t = $derived(words(shell));
</script>

{#if page}<div class="unseen"><PageTitle title={t.name} /></div>{/if}
{#if failed}
  <p class="notice cluster spread" role="alert">
    {t.partMissing}
    <button class="button" onclick={() => location.reload()}>{t.reload}</button>
  </p>
{:else}
  <p class="loading muted" role="status">{t.loading}</p>
{/if}
