<script lang="ts">
  import { appearance, messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { codesOf } from '$lib/app/code/tab-codes.ts';
  import { getShareContext } from '$lib/app/context/share.ts';
  import type { RetestJob } from '$lib/app/retest/retest.svelte.ts';
  import { localeFor } from '$lib/app/storage/preferences.ts';
  import type { Retested } from '$lib/app/visit/kept-retest.svelte.ts';
  import { exportMessages } from '$lib/core/i18n/en/export-menu.ts';
  import { retest } from '$lib/core/i18n/en/retest.ts';
  import { digits } from '$lib/core/i18n/formats.ts';
  import { resultOf, scanText } from '$lib/core/retest/result.ts';
  import type { RetestChain, RetestRow } from '$lib/core/retest/result.ts';
  import { visibleText } from '$lib/core/text/controls.ts';
  import { reportMessages } from '$lib/features/export/options.ts';
  import Integrity from '$lib/features/snapshot/Integrity.svelte';
  import MissingList from '$lib/features/snapshot/MissingList.svelte';
  import GrowingList from '$lib/ui/basics/GrowingList.svelte';
  import Section from '$lib/ui/basics/Section.svelte';
  import { announce, catchFocus } from '$lib/ui/browser/attention.svelte.ts';
  import { onMount } from 'svelte';
  import CarryMarks from './CarryMarks.svelte';
  import ChainOutcome from './ChainOutcome.svelte';
  import FindingOutcome from './FindingOutcome.svelte';
  import OutcomeCounts from './OutcomeCounts.svelte';
  import RetestExports from './RetestExports.svelte';

  const { retested, job }: { retested: Retested; job: RetestJob } = $props();
  const { visit, checklist } = getShareContext();
  const kept = $derived(visit.retest);
  const said = $derived({ ...reportMessages(), retest: messages(retest) });
  const t = $derived(said.retest);
  const { chosen, comparison, open, otherChecklist } = $derived(retested);
  const isOpenNewer = $derived(comparison.newer === open);
  const isAltered = $derived(
    [visit.savedCopy, chosen.origin === 'file' ? chosen.opened : null].some(
      (copy) => copy?.mismatches.length,
    ),
  );
  const result = $derived.by(() => {
    const [older, newer] = isOpenNewer ? [otherChecklist, checklist] : [checklist, otherChecklist];
    return resultOf(comparison, { older: older.marks, newer: newer.marks }, isAltered, said);
  });
  const other = $derived(isOpenNewer ? comparison.older : comparison.newer);
  const canRetry = $derived(
    (!visit.saved && open.snapshot.missing.length > 0) ||
      (chosen.origin === 'link' && other.snapshot.missing.length > 0),
  );
  const codes = $derived.by(() => {
    const { shareId } = other.snapshot;
    const given = chosen.origin === 'link' ? chosen.code : null;
    return new Map([
      [shareId, given ?? codesOf(shareId).proven],
      [visit.shareId, visit.code.accepted],
    ]);
  });

  onMount(() => announce(result.headline));
</script>

{#snippet finding(row: RetestRow)}
  <!-- A row opens in the share where the share has it, and otherwise in place. -->
  {const isOwn = $derived(Boolean(row.isEarlier) !== isOpenNewer)}
  <FindingOutcome {row} key={isOwn ? row.entry.key : undefined} />
{/snippet}

{#snippet chain(row: RetestChain)}
  <ChainOutcome {row} isOwn={row.isGone !== isOpenNewer} />
{/snippet}

{#snippet chains()}
  {#if result.chains.length > 0}
    <Section name="chains" title={said.terms.chains}>
      <GrowingList items={result.chains} item={chain} bind:more={kept.more.chains} />
    </Section>
  {/if}
{/snippet}

<section class="card stack lead">
  <h2 tabindex="-1" {@attach catchFocus}>{result.headline}</h2>
  {#each result.warnings as warning, index (index)}
    <p class={['notice', { bad: isAltered && index === 0 }]}>{visibleText(warning)}</p>
  {/each}
  <OutcomeCounts counts={result.counts} />
  <p class="muted">{result.changed} {result.doubts}</p>
  <dl class="muted">
    {#each ['older', 'newer'] as const as side (side)}
      {const scan = $derived(comparison[side])}
      <dt>{t[side]}</dt>
      <dd>
        {t.origins[scan === open ? 'open' : chosen.origin]}{said.terms.colon}{visibleText(
          scanText(scan, said, localeFor(appearance.language)),
        )}
        {#if scan !== open && chosen.origin === 'file'}<Integrity opened={chosen.opened} />{/if}
      </dd>
    {/each}
  </dl>
  {#if !isOpenNewer && !retested.isSwapped}<p class="notice">{t.swapped}</p>{/if}
  {#if canRetry}
    <div class="notice stack screen-only">
      {#if open.snapshot.missing.length > 0}<MissingList missing={open.snapshot.missing} />{/if}
      <p>
        <button class="button" onclick={() => job.run(chosen, false)}>
          {messages(exportMessages).retry}
        </button>
      </p>
    </div>
  {/if}
  <RetestExports {comparison} {result} {codes} messages={said}>
    <button class="button quiet" onclick={() => job.swap(retested)}>{t.swap}</button>
    <button class="button quiet" onclick={() => (kept.retested = undefined)}>{t.another}</button>
  </RetestExports>
</section>
{#if isOpenNewer}<CarryMarks {comparison} earlier={otherChecklist.marks} />{/if}
{#each result.groups as { name, title, hint, rows } (name)}
  <!-- The long list of what is as it was goes last. -->
  {#if name === 'present'}{@render chains()}{/if}
  <Section {name} title={said.report.aside(title, digits(rows.length))}>
    {#if hint}<p class="muted">{hint}</p>{/if}
    <GrowingList items={rows} item={finding} bind:more={kept.more[name]} />
  </Section>
{/each}
{#if result.groups.every(({ name }) => name !== 'present')}{@render chains()}{/if}

<style>
  .lead {
    gap: 0.6rem;
    margin-bottom: 0.5rem;
  }
  dl {
    display: grid;
    grid-template-columns: max-content 1fr;
    gap: 0.1rem 0.75rem;
  }
  dt {
    font-weight: 600;
  }
</style>
