<!-- A loaded chain: its summary, the fixes that break it, its steps and its graph. -->
<script lang="ts" module>
  import { Lazy } from '$lib/app/lazy/lazy.svelte.ts';

  const graph = new Lazy(() => import('./ChainGraph.svelte'));
</script>

<script lang="ts">
  import { linkTo } from '$lib/app/address/links.svelte.ts';
  import { currentQuery, setOptions } from '$lib/app/address/navigation.ts';
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { getShareContext } from '$lib/app/context/share.ts';
  import { usesAnyOf, isStraight, whyNoRoutes } from '$lib/core/chain/breakers.ts';
  import { Routes } from '$lib/core/chain/routes.ts';
  import { verdictOf } from '$lib/core/chain/verdict.ts';
  import { basisText, looseLinkText, noRoutesText, verdictText } from '$lib/core/chain/wording.ts';
  import { chain as chainMessages } from '$lib/core/i18n/en/chain.ts';
  import { finding } from '$lib/core/i18n/en/finding.ts';
  import { record } from '$lib/core/i18n/en/record.ts';
  import { terms } from '$lib/core/i18n/en/terms.ts';
  import { hasSeverity } from '$lib/core/model/severity.ts';
  import type { ReportChain } from '$lib/core/report/chains.ts';
  import { visibleText } from '$lib/core/text/controls.ts';
  import FindingLink from '$lib/features/navigation/FindingLink.svelte';
  import CopyButton from '$lib/ui/basics/CopyButton.svelte';
  import Folded from '$lib/ui/basics/Folded.svelte';
  import PageTitle from '$lib/ui/basics/PageTitle.svelte';
  import Section from '$lib/ui/basics/Section.svelte';
  import SeverityBadge from '$lib/ui/basics/SeverityBadge.svelte';
  import OnDemand from '$lib/ui/lazy/OnDemand.svelte';
  import Markdown from '$lib/ui/markdown/Markdown.svelte';
  import RawRecord from '$lib/ui/record/RawRecord.svelte';
  import ValueTree from '$lib/ui/record/ValueTree.svelte';
  import ChainSteps from './ChainSteps.svelte';
  import { stepTitle } from './titles.ts';
  import WhatIf from './WhatIf.svelte';

  const { reportChain }: { reportChain: ReportChain } = $props();
  // `heading` adds to the chain's own record any title or severity that only its findings give.
  const { id, own: chain, chain: heading, reply, listed } = $derived(reportChain);
  const { visit, checklist } = getShareContext();
  const t = $derived(messages(record));
  const chainText = $derived(messages(chainMessages));
  const title = $derived(heading.title ?? messages(terms).untitledChain);
  const titles = $derived(chain.steps.map((step) => stepTitle(step, visit.reporter)));
  const noRoutesReason = $derived(whyNoRoutes(chain));
  /** The known links are drawn even when they are too doubtful for a verdict. */
  const hasGraph = $derived(noRoutesReason !== 'too-large' && chain.links.length > 0);
  const maxLooseLinks = 50;

  const straight = $derived(isStraight(chain));
  const verdict = $derived(verdictOf(chain, (id) => visit.reporter.rowOf(id), checklist.marks));
  /**
   * The findings that the reader can tick as "If this is fixed". There are none on a chain with one route, or on one
   * that is already broken.
   */
  const candidates = $derived(
    verdict && !straight ? [...verdict.breakers, ...verdict.avoidable] : [],
  );
  /** The ticked findings. The `fixed` URL option names each by the position, from 1, of one of its steps. */
  const supposedFixed = $derived(
    (currentQuery().get('fixed') ?? '')
      .split(',')
      .flatMap((position) => chain.steps[Number(position) - 1]?.findingId ?? [])
      .filter((id) => candidates.includes(id)),
  );
  const blocked = $derived([...(verdict?.gone ?? []), ...supposedFixed]);
  /** The steps that are still on a route. Null if the chain has only one route, or nothing is fixed. */
  const liveSteps = $derived(
    !straight && blocked.length > 0 ? new Routes(chain).live(usesAnyOf(blocked)) : null,
  );
  /** The index of the selected step, or -1. The `step` URL option counts from 1. */
  const selected = $derived(Number(currentQuery().get('step')) - 1);

  function setSupposedFixed(findingIds: string[]): void {
    const positions = findingIds.map(
      (id) => chain.steps.findIndex((step) => step.findingId === id) + 1,
    );
    void setOptions({ fixed: positions.map(String) });
  }

  function select(index: number): void {
    void setOptions({ step: index === selected ? null : `${index + 1}` });
  }
</script>

{#snippet summaryAndImpact()}
  {#each ['summary', 'impact'] as const as name (name)}
    {#if chain[name]}<Section {name} title={name === 'impact' ? t.fields.impact : t.summary}>
        <Markdown text={chain[name]} />
      </Section>{/if}
  {/each}
{/snippet}

{#snippet verdictNote()}
  {#if verdict}
    <div>
      <p class={{ broken: verdict.kind === 'broken' }}>{verdictText(verdict, t)}</p>
      <div class="muted">
        <Folded label={chainText.suggested}><p>{basisText(verdict, t)}</p></Folded>
      </div>
    </div>
  {/if}
{/snippet}

{#snippet raw()}
  <RawRecord {reply} listed={typeof listed === 'object' ? listed : undefined} />
{/snippet}

<article class="stack">
  <header class="stack">
    <PageTitle {title} within={visit.share?.title} />
    <div class="cluster marks">
      {#if hasSeverity(heading.severity)}
        <SeverityBadge severity={heading.severity} />
      {/if}
      {#if chain.steps.length > 0}<span class="muted">
          {chainText.stepCount(chain.steps.length)}
        </span>{/if}
      {#if !visit.saved}<CopyButton
          text={() => linkTo('chain', id)}
          label={messages(finding).copyLink}
          quiet
        />{/if}
    </div>
  </header>
  {#if !straight}{@render summaryAndImpact()}{/if}
  {#if noRoutesReason}
    <div class="notice stack">
      <p>{noRoutesText(noRoutesReason, t)}</p>
      {#each chain.looseLinks.slice(0, maxLooseLinks) as link, index (index)}
        <p>{visibleText(looseLinkText(link, chain, t))}</p>
      {/each}
      {#if chain.looseLinks.length > maxLooseLinks}<p>…</p>{/if}
      {#if !hasGraph && (noRoutesReason === 'unresolved' || noRoutesReason === 'unread')}<p>
          {chainText.noLinks}
        </p>{/if}
    </div>
  {:else if !verdict}
    <p class="muted">{chainText.noFindings}</p>
  {:else if !straight}
    <Section name="fix-first" title={t.fixFirst}>
      {@render verdictNote()}
      <WhatIf {chain} {verdict} {liveSteps} {supposedFixed} onchange={setSupposedFixed} />
    </Section>
  {/if}
  {#if chain.steps.length > 0}
    <div class={['columns', { split: hasGraph }]}>
      <Section name="steps" title={t.steps}>
        {#if chain.steps.length === 1 && !noRoutesReason}<p class="muted">
            {chainText.oneStep}
          </p>{/if}
        {#if straight}{@render verdictNote()}{/if}
        <ChainSteps {chain} {titles} {liveSteps} {selected} {select} />
      </Section>
      {#if hasGraph}
        <div class="graph floats">
          <Section name="graph" title={chainText.graph}>
            <OnDemand chunk={graph} loading="section">
              {#snippet children({ default: ChainGraph })}<ChainGraph
                  {chain}
                  {title}
                  {titles}
                  {liveSteps}
                  {selected}
                  {select}
                />{/snippet}
            </OnDemand>
          </Section>
        </div>
      {/if}
    </div>
  {/if}
  {#if straight}{@render summaryAndImpact()}{/if}
  {#if chain.findingIds.length > 0}
    <Section name="findings" title={t.relatedFindings}>
      {#each new Set(chain.findingIds) as findingId (findingId)}<FindingLink
          id={findingId}
        />{/each}
    </Section>
  {/if}
  {#if Object.keys(chain.other).length > 0}
    <Folded label={messages(terms).otherDetails}>
      <ValueTree value={chain.other} />
      {@render raw()}
    </Folded>
  {:else}
    {@render raw()}
  {/if}
</article>

<style>
  article {
    gap: 2rem;
  }
  header {
    gap: 0.4rem;
  }
  .marks {
    column-gap: 1rem;
  }
  .broken {
    color: var(--good);
    font-weight: 550;
  }
  .columns {
    display: grid;
    gap: 2rem 2.5rem;
    align-items: start;
  }
  @media screen and (min-width: 60rem) {
    .split {
      grid-template-columns: 2fr 3fr;
    }
    .graph {
      position: sticky;
      top: calc(var(--view-top) + 1rem);
    }
  }
  @media print {
    .columns {
      display: block;
    }
    .graph {
      margin-top: 1rem;
      break-inside: avoid;
    }
  }
</style>
