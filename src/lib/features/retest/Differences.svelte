<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import type { Comparison, Listed, Pair } from '$lib/core/compare/comparison.ts';
  import { compare } from '$lib/core/i18n/en/compare.ts';
  import { record } from '$lib/core/i18n/en/record.ts';
  import { terms } from '$lib/core/i18n/en/terms.ts';
  import { findingTitle } from '$lib/core/i18n/names.ts';
  import { whereText } from '$lib/core/model/finding.ts';
  import { visibleText } from '$lib/core/text/controls.ts';
  import FindingLink from '$lib/features/navigation/FindingLink.svelte';
  import Folded from '$lib/ui/basics/Folded.svelte';
  import Section from '$lib/ui/basics/Section.svelte';
  import SeverityBadge from '$lib/ui/basics/SeverityBadge.svelte';
  import { printing } from '$lib/ui/browser/printing.svelte.ts';
  import Difference from '$lib/ui/code/Difference.svelte';
  import type { Snippet } from 'svelte';

  const { comparison }: { comparison: Comparison } = $props();
  const t = $derived(messages(compare));
  const { added, changed, unchanged, gone } = $derived(comparison);
  let most = $state(100);

  const isShort = (text: string | null): boolean =>
    !text || (text.length < 80 && !text.includes('\n'));

  function shown(text: string | null, field: string): string {
    const { ranks, states } = messages(terms);
    const names = field === 'severity' ? ranks : field === 'status' ? states : {};
    const name = Object.entries<string>(names).find(([key]) => key === text)?.[1];
    return name ?? visibleText(text ?? t.nothing);
  }
</script>

{#snippet list<T extends Listed>(items: T[], item: Snippet<[T]>)}
  <ul class="bare stack">
    {#each items.slice(0, printing.now ? undefined : most) as each (each.key)}
      <li class="card stack">{@render item(each)}</li>
    {/each}
  </ul>
  {#if items.length > most}
    <button class="button" onclick={() => (most *= 2)}>{t.more(items.length - most)}</button>
  {/if}
{/snippet}

{#snippet present({ key }: Listed)}<FindingLink id={key} />{/snippet}

{#snippet absent({ shortId, heading }: Listed)}
  <span>
    <strong>{visibleText(findingTitle(heading, messages(terms)))}</strong>
    <code translate="no" class="short-id">{visibleText(shortId)}</code>
    <SeverityBadge severity={heading.severity} />
  </span>
  <code translate="no" class="muted">{visibleText(whereText(heading) ?? '')}</code>
{/snippet}

{#snippet paired({ key, before, matchedBy, ambiguous, summaryOnly, changes }: Pair)}
  <FindingLink id={key} />
  <p class="muted">
    {matchedBy === 'id' ? t.byId : t.byPlace(visibleText(before.shortId))}
    {ambiguous ? t.ambiguous : ''}
    {summaryOnly ? t.summaryOnly : ''}
  </p>
  {#each changes as { field, before, after } (field)}
    {const label = $derived(messages(record).fields[field])}
    {#if isShort(before) && isShort(after)}
      <p>
        {label}{messages(terms).colon}<del>{shown(before, field)}</del> →
        <strong>{shown(after, field)}</strong>
      </p>
    {:else}
      <Difference before={before ?? ''} after={after ?? ''} {label} />
    {/if}
  {/each}
{/snippet}

<div class="stack differences">
  <p><strong>{t.summary(added.length, changed.length, gone?.length ?? null)}</strong></p>
  {#if gone === null}<p class="notice">{t.partialNow}</p>{/if}
  {#if comparison.unplaced > 0}<p class="notice">{t.unplaced(comparison.unplaced)}</p>{/if}
  {#if added.length > 0}
    <Section name="added" title={t.added}>
      {#if comparison.beforePartial}<p class="notice">{t.partialBefore}</p>{/if}
      {@render list(added, present)}
    </Section>
  {/if}
  {#if changed.length > 0}
    <Section name="changed" title={t.changed}>{@render list(changed, paired)}</Section>
  {/if}
  {#if gone?.length}
    <Section name="gone" title={t.gone}>
      <p class="muted">{t.goneHint}</p>
      {@render list(gone, absent)}
    </Section>
  {/if}
  {#if unchanged.length > 0}
    <Folded label={t.unchanged(unchanged.length)}>{@render list(unchanged, paired)}</Folded>
  {/if}
</div>

<style>
  .differences {
    gap: 1.5rem;
    margin-top: 0.5rem;
  }
  ul,
  li {
    gap: 0.4rem;
  }
  li {
    padding-block: 0.6rem;
  }
</style>
