<!-- Says whether a saved copy's hashes still match, and shows its digest. -->
<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { home } from '$lib/core/i18n/en/home.ts';
  import type { OpenedSnapshot } from '$lib/core/snapshot/open.ts';
  import { visibleText } from '$lib/core/text/controls.ts';

  const maxNamed = 20;

  const { opened }: { opened: OpenedSnapshot } = $props();
  const t = $derived(messages(home).snapshots);
  const { mismatches, digest } = $derived(opened);
  const named = $derived(
    mismatches
      .slice(0, maxNamed)
      .map(({ kind, id }) => `${t.parts[kind]} ${visibleText(id ?? '')}`.trim()),
  );
</script>

{#if mismatches.length > 0}
  <p role="alert"><strong>{t.mismatch(named, mismatches.length - named.length)}</strong></p>
{/if}
<p>{mismatches.length === 0 ? t.intact : ''} {t.digest} <code translate="no">{digest}</code></p>
