<script lang="ts">
  import { page } from '$app/state';
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { homeHash } from '$lib/core/address/address.ts';
  import { shell } from '$lib/core/i18n/en/shell.ts';
  import PageTitle from '$lib/ui/basics/PageTitle.svelte';

  const t = $derived(messages(shell));
  const isUnknown = $derived(page.status === 404);
</script>

<div class="card narrow stack">
  <PageTitle title={isUnknown ? t.noPage : t.pageFailed} />
  <p>{isUnknown ? t.checkLink : t.partMissing}</p>
  <p>
    {#if isUnknown}
      <a class="button primary" href={homeHash}>{t.openAnother}</a>
    {:else}
      <button class="button primary" onclick={() => location.reload()}>{t.retry}</button>
    {/if}
  </p>
</div>
