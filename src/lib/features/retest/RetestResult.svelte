<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { codesOf } from '$lib/app/code/tab-codes.ts';
  import { getShareContext } from '$lib/app/context/share.ts';
  import { getSite } from '$lib/app/context/site.ts';
  import type { RetestJob } from '$lib/app/retest/retest.svelte.ts';
  import type { RetestOutcome } from '$lib/app/visit/retest-state.svelte.ts';
  import { exportMessages } from '$lib/core/i18n/en/export-menu.ts';
  import { retest } from '$lib/core/i18n/en/retest.ts';
  import { digits } from '$lib/core/i18n/formats.ts';
  import type { Marks } from '$lib/core/marks/mark.ts';
  import type { Scan } from '$lib/core/retest/comparison.ts';
  import { resultOf, type RetestChain } from '$lib/core/retest/result.ts';
  import type { RetestRow } from '$lib/core/retest/rows.ts';
  import { visibleText } from '$lib/core/text/controls.ts';
  import { reportMessages } from '$lib/features/export/options.ts';
  import MissingList from '$lib/features/snapshot/MissingList.svelte';
  import GrowingList from '$lib/ui/basics/GrowingList.svelte';
  import Section from '$lib/ui/basics/Section.svelte';
  import { announce, recoverFocus } from '$lib/ui/browser/accessibility.svelte.ts';
  import { onMount } from 'svelte';
  import CarryMarks from './CarryMarks.svelte';
  import ChainOutcome from './ChainOutcome.svelte';
  import FindingOutcome from './FindingOutcome.svelte';
  import OutcomeCounts from './OutcomeCounts.svelte';
  import RetestExports from './RetestExports.svelte';
  import ScanList from './ScanList.svelte';

  interface Props {
    retested: RetestOutcome;
    job: RetestJob;
    onadd: () => void;
  }
  const { retested, job, onadd }: Props = $props();
  const { visit } = getShareContext();
  const { checklists } = getSite();
  const retestState = $derived(visit.retest);
  const allMessages = $derived({ ...reportMessages(), retest: messages(retest) });
  const t = $derived(allMessages.retest);
  const { origins, comparison, open } = $derived(retested);
  const chosen = $derived([...origins.values()]);
  const isOpenNewer = $derived(comparison.newer === open);
  /** One of the saved copies in the comparison has a hash that does not match. */
  const isAltered = $derived(
    [visit.savedCopy, ...chosen.map((each) => ('opened' in each ? each.opened : null))].some(
      (copy) => copy?.mismatches.length,
    ),
  );
  const marksOf = ({ snapshot }: Scan): Marks => checklists.of(snapshot.shareId).marks;
  const result = $derived(resultOf(comparison, marksOf, isAltered, allMessages));
  /** A scan read from the service lacks some details. A scan with a digest came from a file, and can't gain any. */
  const canRetry = $derived(
    comparison.scans.some(({ digest, snapshot }) => !digest && snapshot.missing.length > 0),
  );
  /** Each share's extraction code, by the share's id, so that the exports can mask it. */
  const codes = $derived(
    new Map([
      ...[...origins].map(([{ snapshot }, each]): [string, string | null] => [
        snapshot.shareId,
        ('code' in each && each.code) || codesOf(snapshot.shareId).proven,
      ]),
      [visit.shareId, visit.code.accepted],
    ]),
  );

  onMount(() => announce(result.headline));
</script>

{#snippet finding(row: RetestRow)}
  <!-- A row links to its finding's page if the open share has the finding, and otherwise expands in place. -->
  <FindingOutcome {row} key={row.scan === open ? row.entry.key : undefined} />
{/snippet}

{#snippet chain(row: RetestChain)}
  <ChainOutcome {row} isInOpenShare={comparison[row.isGone ? 'older' : 'newer'] === open} />
{/snippet}

{#snippet chains()}
  {#if result.chains.length > 0}
    <Section name="chains" title={allMessages.terms.chains}>
      <GrowingList items={result.chains} item={chain} bind:more={retestState.more.chains} />
    </Section>
  {/if}
{/snippet}

<section class="card stack lead">
  <h2 tabindex="-1" {@attach recoverFocus}>{result.headline}</h2>
  {#each result.warnings as warning, index (index)}
    <p class={['notice', { bad: isAltered && index === 0 }]}>{visibleText(warning)}</p>
  {/each}
  <OutcomeCounts counts={result.counts} />
  <p class="muted">{result.changed} {result.doubts}</p>
  <ScanList {retested} messages={allMessages} />
  {#if retested.leftOut > 0}<p class="muted">{t.leftOut(retested.leftOut)}</p>{/if}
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
  <RetestExports {comparison} {result} {codes} messages={allMessages}>
    <button class="button quiet" onclick={onadd}>{t.add}</button>
    <button class="button quiet" onclick={() => job.swap(retested)}>
      {t.swap(comparison.scans.length)}
    </button>
    <button class="button quiet" onclick={() => (retestState.retested = undefined)}>
      {t.another}
    </button>
  </RetestExports>
</section>
{#if isOpenNewer}<CarryMarks {comparison} {marksOf} />{/if}
{#each result.groups as { name, title, hint, rows } (name)}
  <!-- The chains come before the long list of findings that are still present. -->
  {#if name === 'present'}{@render chains()}{/if}
  <Section {name} title={allMessages.report.aside(title, digits(rows.length))}>
    {#if hint}<p class="muted">{hint}</p>{/if}
    <GrowingList items={rows} item={finding} bind:more={retestState.more[name]} />
  </Section>
{/each}
{#if result.groups.every(({ name }) => name !== 'present')}{@render chains()}{/if}

<style>
  .lead {
    gap: 0.6rem;
    margin-bottom: 0.5rem;
  }
</style>
