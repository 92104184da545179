<script lang="ts">
  import { addressOf } from '$lib/app/address/navigation.ts';
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { getShareContext } from '$lib/app/context/share.ts';
  import { plan } from '$lib/core/i18n/en/plan.ts';
  import { terms } from '$lib/core/i18n/en/terms.ts';
  import { findingTitle } from '$lib/core/i18n/names.ts';
  import type { PlannedFix } from '$lib/core/plan/plan.ts';
  import { reasonOf } from '$lib/core/plan/wording.ts';
  import { visibleText } from '$lib/core/text/controls.ts';
  import PathText from '$lib/ui/basics/PathText.svelte';
  import SeverityBadge from '$lib/ui/basics/SeverityBadge.svelte';

  const { fix }: { fix: PlannedFix } = $props();
  const { visit, listState } = getShareContext();
  const t = $derived({ plan: messages(plan), terms: messages(terms) });
  const { key, heading } = $derived(fix.lead);
  const { before, place, after } = $derived(reasonOf(fix, t));
</script>

<a href={addressOf('finding', key)} onclick={() => listState.walk.leadWith(key)}>
  {visibleText(findingTitle(heading, t.terms))}
</a>
{#if !place}
  <code class="short-id" translate="no">
    {visibleText(visit.reporter.rowOf(key)?.shortId ?? '')}
  </code>
{/if}
<p>
  <SeverityBadge severity={heading.severity} />{before}{#if place}<code translate="no">
      <PathText text={place} />
    </code>{/if}{after}
</p>

<style>
  a {
    font-weight: 600;
  }
  p {
    font-size: var(--small);
    line-height: 1.4;
  }
  p code {
    display: inline-block;
  }
</style>
