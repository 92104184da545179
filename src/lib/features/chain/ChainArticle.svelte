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
  import { looseLinkText, noRoutesText } from '$lib/core/chain/wording.ts';
  import { chain as chainMessages } from '$lib/core/i18n/en/chain.ts';
  import { finding } from '$lib/core/i18n/en/finding.ts';
  import { record } from '$lib/core/i18n/en/record.ts';
  import { terms } from '$lib/core/i18n/en/terms.ts';
  import { hasSeverity } from '$lib/core/model/severity.ts';
  import type { ReportChain } from '$lib/core/report/chains.ts';
  import { visibleText } from '$lib/core/text/controls.ts';
  import FindingLink from '$lib/features/navigation/FindingLink.svelte';
  import CopyButton from '$lib/ui/basics/CopyButton.svelte';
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
  const { visit } = getShareContext();
  const t = $derived(messages(record));
  const own = $derived(messages(chainMessages));
  const title = $derived(heading.title ?? messages(terms).untitledChain);
  const titles = $derived(chain.steps.map((step) => titleOf(step, visit.reporter)));
  const why = $derived(whyNoRoutes(chain));
  const routes = $derived(why === null ? new Routes(chain) : null);
  /** The links that are known are worth drawing, even where they allow no verdict. */
  const isDrawn = $derived(why !== 'too-large' && chain.links.length > 0);
  const maxLoose = 50;

  const straight = $derived(isStraight(chain));
  const hasFindings = $derived(chain.steps.some(({ findingId }) => findingId !== null));

  /** The address names each finding that is supposed fixed by the position of a step of it. */
  const fixed = $derived(
    (straight ? [] : (currentQuery().get('fixed') ?? '').split(',')).flatMap(
      (position) => chain.steps[Number(position) - 1]?.findingId ?? [],
    ),
  );
  /** Null while nothing is supposed fixed. */
  const live = $derived(routes && fixed.length > 0 ? routes.live(fixing(fixed)) : null);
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
  {:else if !hasFindings}
    <p class="muted">{own.noFindings}</p>
  {:else if !straight}
    <Section name="fix-first" title={t.fixFirst}>
      <WhatIf {chain} {live} {fixed} {suppose} />
    </Section>
  {/if}
  {#if chain.steps.length > 0}
    <div class={['columns', { split: isDrawn }]}>
      <Section name="steps" title={t.steps}>
        {#if chain.steps.length === 1 && !why}<p class="muted">{own.oneStep}</p>{/if}
        {#if straight && hasFindings}<p>{own.straight}</p>{/if}
        <ChainSteps {chain} {titles} {live} {selected} {select} />
      </Section>
      {#if isDrawn}
        <div class="graph">
          <Section name="graph" title={own.graph}>
            <OnDemand part={graph} loading="section">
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
    <Section name="other" title={messages(terms).otherDetails}>
      <ValueTree value={chain.other} />
    </Section>
  {/if}
  <RawRecord {reply} listed={typeof listed === 'object' ? listed : undefined} />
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
      top: 1rem;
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
