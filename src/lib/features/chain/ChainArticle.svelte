<script lang="ts" module>
  import { Lazy } from '$lib/app/lazy/lazy.svelte.ts';

  const graph = new Lazy(() => import('./ChainGraph.svelte'));
</script>

<script lang="ts">
  import { linkTo } from '$lib/app/address/links.svelte.ts';
  import { currentQuery, setOptions } from '$lib/app/address/navigation.ts';
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { getShareContext } from '$lib/app/context/share.ts';
  import { fixing, isStraight, whyNoRoutes } from '$lib/core/chain/breakers.ts';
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
  import { titleOf } from './titles.ts';
  import WhatIf from './WhatIf.svelte';

  const { known }: { known: ReportChain } = $props();
  const { id, own: chain, chain: heading, reply, listed } = $derived(known);
  const { visit, checklist } = getShareContext();
  const t = $derived(messages(record));
  const own = $derived(messages(chainMessages));
  const title = $derived(heading.title ?? messages(terms).untitledChain);
  const titles = $derived(chain.steps.map((step) => titleOf(step, visit.reporter)));
  const why = $derived(whyNoRoutes(chain));
  /** The links that are known are worth drawing, even where they allow no verdict. */
  const isDrawn = $derived(why !== 'too-large' && chain.links.length > 0);
  const maxLoose = 50;

  const straight = $derived(isStraight(chain));
  const verdict = $derived(verdictOf(chain, (id) => visit.reporter.rowOf(id), checklist.marks));
  /** Where there is one route, or none is left, there is nothing to try out. */
  const candidates = $derived(
    verdict && !straight ? [...verdict.breakers, ...verdict.avoidable] : [],
  );
  /** The address names each finding that is supposed fixed by the position of a step of it. */
  const fixed = $derived(
    (currentQuery().get('fixed') ?? '')
      .split(',')
      .flatMap((position) => chain.steps[Number(position) - 1]?.findingId ?? [])
      .filter((id) => candidates.includes(id)),
  );
  const blocked = $derived([...(verdict?.gone ?? []), ...fixed]);
  /** The steps that are still on a route. Null where that tells none from another. */
  const live = $derived(
    !straight && blocked.length > 0 ? new Routes(chain).live(fixing(blocked)) : null,
  );
  const selected = $derived(Number(currentQuery().get('step')) - 1);

  function suppose(findingIds: string[]): void {
    const positions = findingIds.map(
      (id) => chain.steps.findIndex((step) => step.findingId === id) + 1,
    );
    void setOptions({ fixed: positions.map(String) });
  }

  function select(index: number): void {
    void setOptions({ step: index === selected ? null : `${index + 1}` });
  }
</script>

{#snippet story()}
  {#each ['summary', 'impact'] as const as name (name)}
    {#if chain[name]}<Section {name} title={name === 'impact' ? t.fields.impact : t.summary}>
        <Markdown text={chain[name]} />
      </Section>{/if}
  {/each}
{/snippet}

{#snippet judgement()}
  {#if verdict}
    <div>
      <p class={{ broken: verdict.kind === 'broken' }}>{verdictText(verdict, t)}</p>
      <div class="muted"><Folded label={own.suggested}><p>{basisText(verdict, t)}</p></Folded></div>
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
          {own.stepCount(chain.steps.length)}
        </span>{/if}
      {#if !visit.saved}<CopyButton
          text={() => linkTo('chain', id)}
          label={messages(finding).copyLink}
          quiet
        />{/if}
    </div>
  </header>
  {#if !straight}{@render story()}{/if}
  {#if why}
    <div class="notice stack">
      <p>{noRoutesText(why, t)}</p>
      {#each chain.looseLinks.slice(0, maxLoose) as link, index (index)}
        <p>{visibleText(looseLinkText(link, chain, t))}</p>
      {/each}
      {#if chain.looseLinks.length > maxLoose}<p>…</p>{/if}
      {#if !isDrawn && (why === 'unresolved' || why === 'unread')}<p>{own.noLinks}</p>{/if}
    </div>
  {:else if !verdict}
    <p class="muted">{own.noFindings}</p>
  {:else if !straight}
    <Section name="fix-first" title={t.fixFirst}>
      {@render judgement()}
      <WhatIf {chain} {verdict} {live} {fixed} {suppose} />
    </Section>
  {/if}
  {#if chain.steps.length > 0}
    <div class={['columns', { split: isDrawn }]}>
      <Section name="steps" title={t.steps}>
        {#if chain.steps.length === 1 && !why}<p class="muted">{own.oneStep}</p>{/if}
        {#if straight}{@render judgement()}{/if}
        <ChainSteps {chain} {titles} {live} {selected} {select} />
      </Section>
      {#if isDrawn}
        <div class="graph floats">
          <Section name="graph" title={own.graph}>
            <OnDemand chunk={graph} loading="section">
              {#snippet children({ default: ChainGraph })}<ChainGraph
                  {chain}
                  {title}
                  {titles}
                  {live}
                  {selected}
                  {select}
                />{/snippet}
            </OnDemand>
          </Section>
        </div>
      {/if}
    </div>
  {/if}
  {#if straight}{@render story()}{/if}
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
