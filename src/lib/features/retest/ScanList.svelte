<!-- Each scan of a retest, oldest first, and where it came from. -->
<script lang="ts">
  import { appearance } from '$lib/app/appearance/appearance.svelte.ts';
  import { localeFor } from '$lib/app/storage/preferences.ts';
  import type { RetestOutcome } from '$lib/app/visit/retest-state.svelte.ts';
  import { scanText, type RetestMessages } from '$lib/core/retest/result.ts';
  import { visibleText } from '$lib/core/text/controls.ts';
  import Integrity from '$lib/features/snapshot/Integrity.svelte';

  const { retested, messages }: { retested: RetestOutcome; messages: RetestMessages } = $props();
  const { comparison, origins } = $derived(retested);
  const t = $derived(messages.retest);
</script>

<dl class="muted">
  {#each comparison.scans as scan (scan)}
    {const chosen = $derived(origins.get(scan))}
    <dt>{scan === comparison.newer ? t.newer : t.older}</dt>
    <dd>
      {t.origins[chosen?.origin ?? 'open']}{messages.terms.colon}{visibleText(
        scanText(scan, messages, localeFor(appearance.language)),
      )}
      {#if chosen && chosen.origin !== 'link'}<Integrity opened={chosen.opened} />{/if}
    </dd>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: max-content 1fr;
    gap: 0.1rem 0.75rem;
  }
  dt {
    font-weight: 600;
  }
</style>
