<script lang="ts">
  import { landing } from '$lib/i18n/en/landing.ts';
  import { getReader } from '$lib/reader/reader.ts';
  import { words } from '$lib/ui/look.svelte.ts';

  const { visit } = getReader();
  const t = $derived(words(landing));
</script>

<button class="button" title={t.lockHint} onclick={() => visit.lock()}>{t.lock}</button>
