<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { getShareContext } from '$lib/app/context/share.ts';
  import { frame } from '$lib/app/frame/frame.svelte.ts';
  import { overview } from '$lib/core/i18n/en/overview.ts';

  const { visit } = getShareContext();
  const t = $derived(messages(overview));
</script>

{#if visit.code.accepted !== null && !(frame.framed && visit.code.isPortals)}
  <button class="button" title={t.lockHint} onclick={() => visit.lock()}>{t.lock}</button>
{/if}
