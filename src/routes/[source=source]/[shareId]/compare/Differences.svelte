<script lang="ts">
  import type { Comparison, Listed, Pair } from '$lib/export/comparison.ts';
  import { compare } from '$lib/i18n/en/compare.ts';
  import { report } from '$lib/i18n/en/report.ts';
  import { terms } from '$lib/i18n/en/terms.ts';
  import { visibleText } from '$lib/markdown/controls.ts';
  import { whereText } from '$lib/model/finding.ts';
  import Difference from '$lib/ui/Difference.svelte';
  import Folded from '$lib/ui/Folded.svelte';
  import { words } from '$lib/ui/look.svelte.ts';
  import { printing } from '$lib/ui/printing.svelte.ts';
  import Section from '$lib/ui/Section.svelte';
  import SeverityBadge from '$lib/ui/SeverityBadge.svelte';
  import type { Snippet } from 'svelte';
  import FindingLink from '../FindingLink.svelte';

  const { comparison }: { comparison: Comparison } = $props();
  const t = $derived(words(compare));
  const { added, changed, unchanged, gone } = $derived(comparison);
  let most = $state(100);

  const isShort = (text: string | null): boolean =>
    !text || (text.length < 80 && !text.includes('\n'));

  function shown(text: string | null, field: string): string {
    const rank =
      field === 'severity' && Object.entries(words(terms).ranks).find(([key]) => key === text);
    return rank ? rank[1] : visibleText(text ?? t.nothing);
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
    <strong>{visibleText(heading.title ?? words(terms).untitledFinding)}</strong>
    <code class="short-id">{visibleText(shortId)}</code>
    <SeverityBadge severity={heading.severity} />
  </span>
  <code class="muted">{visibleText(whereText(heading) ?? '')}</code>
{/snippet}

{#snippet paired({ key, before, matchedBy, ambiguous, summaryOnly, changes }: Pair)}
  <FindingLink id={key} />
  <p class="muted">
    {matchedBy === 'id' ? t.byId : t.byPlace(visibleText(before.shortId))}
    {ambiguous ? t.ambiguous : ''}
    {summaryOnly ? t.summaryOnly : ''}
  </p>
  {#each changes as { field, before, after } (field)}
    {const label = $derived(words(report).fields[field])}
    {#if isShort(before) && isShort(after)}
      <p>
        {label}{words(terms).colon}<del>{shown(before, field)}</del> →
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
