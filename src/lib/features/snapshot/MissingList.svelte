<!-- The findings and chains whose details were not retrieved, each with the reason. -->
<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { getVisit } from '$lib/app/context/share.ts';
  import { report } from '$lib/core/i18n/en/report.ts';
  import type { MissingDetail } from '$lib/core/snapshot/snapshot.ts';
  import { visibleText } from '$lib/core/text/controls.ts';

  const maxNamed = 20;
  const { missing }: { missing: MissingDetail[] } = $props();
  const visit = getVisit();
  const t = $derived(messages(report));

  function nameOf({ kind, id }: MissingDetail): string {
    const row = kind === 'finding' ? visit.reporter.listedRow(id) : undefined;
    return visibleText(t.aside(row?.heading.title ?? t[kind], row?.shortId ?? id));
  }
</script>

<p><strong>{t.notRetrieved}</strong></p>
<ul>
  {#each missing.slice(0, maxNamed) as each, index (index)}
    <li>{t.labelled(nameOf(each), t.reason(each.reason))}</li>
  {/each}
  {#if missing.length > maxNamed}<li>{t.andMore(missing.length - maxNamed)}</li>{/if}
</ul>
