<script lang="ts">
  import { page } from '$app/state';
  import { shell } from '$lib/i18n/en/shell.ts';
  import { words } from '$lib/ui/look.svelte.ts';
  import PageTitle from '$lib/ui/PageTitle.svelte';

  const t = $derived(words(shell));
  const isUnknown = $derived(page.status === 404);
</script>

<div class="card narrow stack">
  <PageTitle title={isUnknown ? t.noPage : t.pageFailed} />
  <p>{isUnknown ? t.checkLink : t.partMissing}</p>
  <p>
    {#if isUnknown}
      <a class="button primary" href="#/">{t.openAnother}</a>
    {:else}
      <button class="button primary" onclick={() => location.reload()}>{t.reload}</button>
    {/if}
  </p>
</div>
