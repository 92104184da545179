<script lang="ts">
  import { report } from '$lib/i18n/en/report.ts';
  import { snapshots } from '$lib/i18n/en/snapshots.ts';
  import { visibleText } from '$lib/markdown/controls.ts';
  import { getReader } from '$lib/reader/reader.ts';
  import { savedCopyOf } from '$lib/reader/visits.ts';
  import { when, words } from '$lib/ui/look.svelte.ts';
  import Integrity from './Integrity.svelte';
  import MissingList from './MissingList.svelte';

  const { visit } = getReader();
  const t = $derived(words(snapshots));
  const copy = savedCopyOf(visit.shareId);
</script>

{#if copy}
  {const { savedAt, service, missing } = $derived(copy.snapshot)}
  <section class={['notice stack', { bad: copy.mismatches.length > 0 }]} aria-label={t.savedCopy}>
    <p>
      <strong>{t.savedCopy}</strong> ·
      {t.savedFrom(when({ given: savedAt, at: Date.parse(savedAt) || null }), visibleText(service))}
    </p>
    <Integrity opened={copy} />
    {#if missing.length > 0}
      <p>{words(report).notRetrieved}</p>
      <MissingList {missing} />
    {/if}
  </section>
{/if}

<style>
  section {
    gap: 0.2rem;
    margin-bottom: 1.5rem;
  }
</style>
