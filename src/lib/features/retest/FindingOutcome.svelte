<!-- One finding's row in a retest. It expands to show what changed, or the whole of a finding that the share lacks. -->
<script lang="ts">
  import './outcome-row.css';
  import { addressOf } from '$lib/app/address/navigation.ts';
  import { appearance, messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { localeFor } from '$lib/app/storage/preferences.ts';
  import { record } from '$lib/core/i18n/en/record.ts';
  import { report } from '$lib/core/i18n/en/report.ts';
  import { retest } from '$lib/core/i18n/en/retest.ts';
  import { terms } from '$lib/core/i18n/en/terms.ts';
  import { findingTitle } from '$lib/core/i18n/names.ts';
  import { noteOf } from '$lib/core/marks/mark.ts';
  import { fileText, routeText, type Heading } from '$lib/core/model/finding.ts';
  import { isNotable } from '$lib/core/marks/tallies.ts';
  import { briefFile } from '$lib/core/text/paths.ts';
  import { firstSeenText, isSummaryOnly } from '$lib/core/retest/result.ts';
  import type { RetestRow } from '$lib/core/retest/rows.ts';
  import { visibleText } from '$lib/core/text/controls.ts';
  import MarkTag from '$lib/features/checklist/MarkTag.svelte';
  import Folded from '$lib/ui/basics/Folded.svelte';
  import SeverityBadge from '$lib/ui/basics/SeverityBadge.svelte';
  import FieldChange from './FieldChange.svelte';
  import WholeFinding from './WholeFinding.svelte';

  const maxNoteLength = 300;

  /** `key` is the finding's key in the open share, if that share has the finding. */
  const { row, key }: { row: RetestRow; key?: string } = $props();
  const t = $derived(messages(retest));
  const names = $derived(messages(terms));
  const { entry, before, isDoubtful, why, changes, mark } = $derived(row);
  const note = $derived(noteOf(mark));
  const { finding, shortId } = $derived(entry);
  const title = $derived(visibleText(findingTitle(finding, names)));
  const changed = $derived(changes.map(({ field }) => messages(record).fields[field]));
  let isOpen = $state(false);

  function placeOf(heading: Heading): string {
    const file = fileText(heading);
    return [file && briefFile(file), routeText(heading)].filter(Boolean).join(' · ');
  }
</script>

<div class="outcome-row">
  <SeverityBadge severity={finding.severity} />
  <p class="cluster">
    {#if key === undefined}
      <button aria-expanded={isOpen} onclick={() => (isOpen = !isOpen)}>{title}</button>
    {:else}
      <a href={addressOf('finding', key)}>{title}</a>
    {/if}
    <code class="short-id" translate="no">{visibleText(shortId)}</code>
    <code translate="no">{visibleText(placeOf(finding))}</code>
    <span class="muted">{visibleText(firstSeenText(row, t, localeFor(appearance.language)))}</span>
    {#if finding.withheld}<span class="muted">{names.proofs.withheld}</span>
    {:else if isSummaryOnly(row)}<span class="tag">{t.summaryOnly}</span>{/if}
    {#if mark && isNotable(mark)}<MarkTag {mark} />{/if}
    {#if isDoubtful}<span class="tag doubt">{t.doubtful}</span>{/if}
  </p>
  {#if why && before}
    {const earlier = $derived(`${before.shortId} ${placeOf(before.finding)}`)}
    <p class="muted">{why} · {visibleText((isDoubtful ? t.was : t.perhaps)(earlier))}</p>
  {/if}
  {#if note}<p class="muted note">{visibleText(note.slice(0, maxNoteLength))}</p>{/if}
  {#if changes.length > 0}
    <div class="changes">
      <Folded label={messages(report).labelled(t.changed, messages(report).list(changed))}>
        {#each changes as change (change.field)}<FieldChange {change} />{/each}
      </Folded>
    </div>
  {/if}
</div>
{#if isOpen}<WholeFinding {entry} />{/if}

<style>
  .note {
    font-style: italic;
  }
  .changes {
    font-size: var(--small);
  }
</style>
