<script lang="ts">
  import type { Missing } from '$lib/export/snapshot.ts';
  import { report } from '$lib/i18n/en/report.ts';
  import { visibleText } from '$lib/markdown/controls.ts';
  import { getReader } from '$lib/reader/reader.ts';
  import { words } from '$lib/ui/look.svelte.ts';

  const mostNamed = 20;
  const { missing }: { missing: Missing[] } = $props();
  const { visit } = getReader();
  const t = $derived(words(report));

  function nameOf({ kind, id }: Missing): string {
    const row = kind === 'finding' ? visit.records.byKey.get(id) : undefined;
    return visibleText(t.aside(row?.heading.title ?? t[kind], row?.shortId ?? id));
  }
</script>

<ul>
  {#each missing.slice(0, mostNamed) as each, index (index)}
    <li>{t.labelled(nameOf(each), t.reasons[each.reason])}</li>
  {/each}
  {#if missing.length > mostNamed}<li>{t.andMore(missing.length - mostNamed)}</li>{/if}
</ul>

<style>
  ul {
    padding-left: 1.25rem;
  }
</style>
