<!-- A frame can't tell that a download or a print was blocked, so it always offers the way round. -->
<script lang="ts">
  import { frame } from '$lib/frame/frame.svelte.ts';
  import { openTab } from '$lib/frame/tab.ts';
  import { takeaway } from '$lib/i18n/en/takeaway.ts';
  import { words } from '$lib/ui/look.svelte.ts';

  const t = $derived(words(takeaway));
  let blocked = $state(false);
</script>

{#if frame.framed}
  <p class="cluster muted screen-only">
    {t.mayBeBlocked}
    <button class="button" onclick={() => (blocked = !openTab('read'))}>{t.newTab}</button>
  </p>
  {#if blocked}<p class="notice" role="alert">{t.noTab} <code>{location.href}</code></p>{/if}
{/if}

<style>
  code {
    user-select: all;
  }
</style>
