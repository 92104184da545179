<!--
  Forgets the code and everything fetched with it. Hidden if a portal gave the code, since it would give it again.
-->
<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { getShareContext } from '$lib/app/context/share.ts';
  import { lockTabs } from '$lib/app/frame/tabs.ts';
  import { overview } from '$lib/core/i18n/en/overview.ts';

  const { visit } = getShareContext();
  const t = $derived(messages(overview));

  function lock(): void {
    visit.lock();
    lockTabs();
  }
</script>

{#if visit.code.accepted !== null && !visit.code.isFromPortal}
  <button class="button" title={t.lockHint} onclick={lock}>{t.lock}</button>
{/if}
