<script lang="ts">
  import { addressOf } from '$lib/app/address/navigation.ts';
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { getShareContext } from '$lib/app/context/share.ts';
  import { plan } from '$lib/core/i18n/en/plan.ts';
  import { terms } from '$lib/core/i18n/en/terms.ts';
  import { weaknesses } from '$lib/core/i18n/en/weaknesses.ts';
  import { findingTitle } from '$lib/core/i18n/names.ts';
  import type { PlanEntry } from '$lib/core/plan/plan.ts';
  import { reasonOf } from '$lib/core/plan/wording.ts';
  import { visibleText } from '$lib/core/text/controls.ts';
  import CodeLink from '$lib/features/navigation/CodeLink.svelte';
  import PathText from '$lib/ui/basics/PathText.svelte';
  import SeverityBadge from '$lib/ui/basics/SeverityBadge.svelte';

  const { entry }: { entry: PlanEntry } = $props();
  const { visit, listState } = getShareContext();
  const t = $derived({
    plan: messages(plan),
    terms: messages(terms),
    weaknesses: messages(weaknesses),
  });
  const { key, heading } = $derived(entry[0].lead);
  const { before, place, after } = $derived(reasonOf(entry, t));
</script>

<a href={addressOf('finding', key)} onclick={() => listState.walk.leadWith(key)}>
  {visibleText(findingTitle(heading, t.terms))}
</a>
{#if !place && entry.length === 1}
  <code class="short-id" translate="no">
    {visibleText(visit.reporter.rowOf(key)?.shortId ?? '')}
  </code>
{/if}
<p>
  <SeverityBadge severity={heading.severity} />{before}{#if place}<code translate="no">
      <CodeLink place={heading.place}><PathText text={place} /></CodeLink>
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
