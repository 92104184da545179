<!-- A frame can't detect that a download or a print was blocked, so it always offers to open a new tab. -->
<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { frame } from '$lib/app/frame/frame.svelte.ts';
  import { openTab } from '$lib/app/frame/tabs.ts';
  import { exportMessages } from '$lib/core/i18n/en/export-menu.ts';

  const t = $derived(messages(exportMessages));
  let blocked = $state(false);
</script>

{#if frame.framed}
  <p class="cluster muted screen-only">
    {t.mayBeBlocked}
    <button class="button" onclick={() => (blocked = !openTab('read'))}>{t.newTab}</button>
  </p>
  {#if blocked}<p class="notice" role="alert">
      {t.noTab} <code translate="no">{location.href}</code>
    </p>{/if}
{/if}

<style>
  code {
    user-select: all;
  }
</style>
