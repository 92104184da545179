<script lang="ts">
  import type { OpenedSnapshot } from '$lib/export/open.ts';
  import { snapshots } from '$lib/i18n/en/snapshots.ts';
  import { visibleText } from '$lib/markdown/controls.ts';
  import { words } from '$lib/ui/look.svelte.ts';

  const { opened }: { opened: OpenedSnapshot } = $props();
  const t = $derived(words(snapshots));
  const { mismatches, digest } = $derived(opened);
  const named = $derived(
    mismatches
      .slice(0, 20)
      .map(({ kind, id }) => `${t.parts[kind]} ${visibleText(id ?? '')}`.trim()),
  );
</script>

{#if mismatches.length > 0}
  <p role="alert"><strong>{t.mismatch(named, mismatches.length - named.length)}</strong></p>
{/if}
<p>{mismatches.length === 0 ? t.intact : ''} {t.digest} <code>{digest}</code></p>
