<!-- Lists the other findings of the same category at the same place, which one change may fix together. -->
<script lang="ts">
  import { addressOf } from '$lib/app/address/navigation.ts';
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { getShareContext } from '$lib/app/context/share.ts';
  import { finding } from '$lib/core/i18n/en/finding.ts';
  import { terms } from '$lib/core/i18n/en/terms.ts';
  import { findingTitle } from '$lib/core/i18n/names.ts';
  import { proofOf, routeText } from '$lib/core/model/finding.ts';
  import { isClosed } from '$lib/core/model/service-status.ts';
  import { visibleText } from '$lib/core/text/controls.ts';
  import { isNotable } from '$lib/core/marks/tallies.ts';
  import MarkTag from '$lib/features/checklist/MarkTag.svelte';
  import GrowingList from '$lib/ui/basics/GrowingList.svelte';
  import PathText from '$lib/ui/basics/PathText.svelte';
  import SeverityBadge from '$lib/ui/basics/SeverityBadge.svelte';
  import StatusTag from '$lib/ui/basics/StatusTag.svelte';
  import type { Siblings } from './siblings.ts';

  const { others, unknown }: Siblings = $props();
  const { visit, checklist } = getShareContext();
  const t = $derived(messages(finding));
  const names = $derived(messages(terms));
</script>

{#if others.length > 0}
  <p>{t.others(others.length)}</p>
  <GrowingList items={others} first={5} keyOf={({ key }) => key}>
    {#snippet item({ key, heading })}
      {const route = $derived(routeText(heading))}
      {const proof = $derived(proofOf(heading))}
      {const mark = $derived(checklist.marks.get(key))}
      <div class="cluster">
        <a href={addressOf('finding', key)}>
          {#if route}<code translate="no"><PathText text={route} /></code>{:else}{visibleText(
              findingTitle(heading, names),
            )}{/if}
        </a>
        <code class="short-id" translate="no">
          {visibleText(visit.reporter.rowOf(key)?.shortId ?? '')}
        </code>
        <SeverityBadge severity={heading.severity} />
        {#if proof && proof !== 'verified'}<span class="muted">{names.proofs[proof]}</span>{/if}
        {#if heading.status && isClosed(heading.status)}<StatusTag status={heading.status} />{/if}
        {#if mark && isNotable(mark)}<MarkTag {mark} />{/if}
      </div>
    {/snippet}
  </GrowingList>
{/if}
<p class="muted">
  {#if unknown > 0}{t.othersUnknown(unknown)}{/if}
  {#if others.length > 0}{t.probablyOneFix}{/if}
</p>

<style>
  .cluster {
    gap: 0 0.75rem;
    align-items: baseline;
  }
</style>
