<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { getShareContext } from '$lib/app/context/share.ts';
  import { frame } from '$lib/app/frame/frame.svelte.ts';
  import { landing } from '$lib/core/i18n/en/landing.ts';

  const { visit } = getShareContext();
  const t = $derived(messages(landing));
</script>

{#if visit.code.accepted !== null && !(frame.framed && visit.code.isPortals)}
  <button class="button" title={t.lockHint} onclick={() => visit.lock()}>{t.lock}</button>
{/if}
