<!-- A finding of the other scan, which has no page in the open share. -->
<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { fieldsOf } from '$lib/core/fields/finding-fields.ts';
  import { record } from '$lib/core/i18n/en/record.ts';
  import { report } from '$lib/core/i18n/en/report.ts';
  import { terms } from '$lib/core/i18n/en/terms.ts';
  import type { FindingEntry } from '$lib/core/report/entries.ts';
  import FindingBody from '$lib/features/finding/FindingBody.svelte';
  import { phraseOf } from '$lib/features/finding/phrase.ts';
  import { sectionsOf } from '$lib/features/finding/sections.ts';
  import Facts from '$lib/ui/basics/Facts.svelte';

  const { entry }: { entry: FindingEntry } = $props();
  const t = $derived(messages(report));
  /** The finding's chains are left out, since they too have no page in the open share. */
  const finding = $derived({ ...entry.finding, chains: [] });
  const fields = $derived(fieldsOf(finding, { terms: messages(terms), record: messages(record) }));
  const facts = $derived(
    fields.flatMap((field): [string, string][] =>
      field.position === 'place' || field.position === 'fact'
        ? [[field.label, phraseOf(field.value)]]
        : [],
    ),
  );
</script>

<div class="card stack">
  {#if entry.reason}<p class="notice">{t.missingBecause(t.reason(entry.reason))}</p>{/if}
  {#if finding.withheld}<p class="notice">{messages(record).withheld}</p>{/if}
  <Facts {facts} />
  <FindingBody
    {finding}
    sections={sectionsOf(finding, fields, { others: [], unknown: 0 }, true)}
    chains={[]}
  />
</div>

<style>
  div {
    gap: 1.25rem;
    margin-block: 0.5rem;
  }
</style>
