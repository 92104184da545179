<!-- A share's landing page. A share of one finding or one chain shows that record first, and its tools below. -->
<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { getShareContext } from '$lib/app/context/share.ts';
  import { chunks } from '$lib/app/lazy/chunks.ts';
  import { overview } from '$lib/core/i18n/en/overview.ts';
  import { terms } from '$lib/core/i18n/en/terms.ts';
  import { shareTitle } from '$lib/core/i18n/names.ts';
  import { isAllClear, type Share } from '$lib/core/model/share.ts';
  import { visibleText } from '$lib/core/text/controls.ts';
  import CodePromptOffer from '$lib/features/access/CodePromptOffer.svelte';
  import LockButton from '$lib/features/access/LockButton.svelte';
  import ChecklistCard from '$lib/features/checklist/ChecklistCard.svelte';
  import Folded from '$lib/ui/basics/Folded.svelte';
  import PageTitle from '$lib/ui/basics/PageTitle.svelte';
  import OnDemand from '$lib/ui/lazy/OnDemand.svelte';
  import Markdown from '$lib/ui/markdown/Markdown.svelte';
  import CompareLink from './CompareLink.svelte';
  import { onlyFinding } from '$lib/app/visit/only-finding.ts';
  import PartialNotice from './PartialNotice.svelte';
  import { plainDescriptionOf } from './plain-description.ts';
  import ShareDetails from './ShareDetails.svelte';
  import ShareTools from './ShareTools.svelte';

  const { visit, listState } = getShareContext();
  const t = $derived(messages(overview));
  const names = $derived(messages(terms));
  const { share, rows } = $derived(visit);
  const plainDescription = $derived(share && plainDescriptionOf(share));

  // Previous and Next take a fresh order from the list when the reader next opens a finding.
  $effect(() => listState.walk.end());

  const onlyRow = $derived(onlyFinding(visit));
  const onlyChain = $derived(
    rows.length === 0 && share?.chains.length === 1 ? share.chains[0] : undefined,
  );
  const isSingleRecord = $derived((onlyRow ?? onlyChain) !== undefined);

  function introOf(share: Share): string {
    const { title, project } = share;
    return onlyRow && project && !title ? t.findingIn(project) : shareTitle(share, names);
  }
</script>

{#if share}
  <div class="stack landing">
    {#if isSingleRecord}
      <div class="head intro">
        <p class="muted">{visibleText(introOf(share))}</p>
        <LockButton />
      </div>
    {:else}
      <ShareTools {share}>
        {#snippet children(buttons)}
          <div class="head titled">
            <PageTitle title={shareTitle(share, names)} />
            <p class="cluster screen-only">{@render buttons()}<LockButton /></p>
          </div>
        {/snippet}
      </ShareTools>
    {/if}
    {#if plainDescription}<p class="plain lead">{plainDescription}</p>{/if}

    {#if onlyRow}
      <OnDemand chunk={chunks.finding} loading="page">
        {#snippet children({ FindingView })}
          <FindingView id={onlyRow.key}>
            {#snippet shareDetails()}
              <h3>{t.aboutShare}</h3>
              <ShareDetails {share} />
            {/snippet}
          </FindingView>
        {/snippet}
      </OnDemand>
    {:else if onlyChain}
      <PartialNotice {share} />
      <OnDemand chunk={chunks.chain} loading="page">
        {#snippet children({ ChainView })}<ChainView id={onlyChain.id} />{/snippet}
      </OnDemand>
    {:else if isAllClear(share)}
      <div class="card stack">
        <h2>{names.noFindings}</h2>
        <p class="muted">{t.emptyAdvice}</p>
        <p class="flush"><CompareLink /></p>
      </div>
    {:else}
      <OnDemand chunk={chunks.list} loading="section">
        {#snippet children({ Findings })}<Findings {share} />{/snippet}
      </OnDemand>
    {/if}

    {#if !share.listed && !visit.saved}<CodePromptOffer />{/if}
    {#if share.description && !plainDescription}
      <section class="stack">
        <h2>{t.aboutShare}</h2>
        <Markdown text={share.description} />
      </section>
    {/if}
    {#if isSingleRecord}
      <ShareTools {share}>
        {#snippet children(buttons)}
          <p class="cluster foot screen-only">{@render buttons()}<CompareLink /></p>
        {/snippet}
      </ShareTools>
    {/if}
    {#if onlyRow}
      <ChecklistCard hasForm />
    {:else}
      <!-- Starts open when the response has no list of findings, since its other fields may say why. -->
      <Folded label={t.record} startsOpen={!share.listed}><ShareDetails {share} /></Folded>
    {/if}
  </div>
{/if}

<style>
  .landing {
    gap: 0.75rem;
  }
  /* A folded row is invisible, but its box may reach past the list, so what follows the list is stacked above it. */
  .landing > :global(details),
  .landing ~ :global(p) {
    position: relative;
  }
  .head {
    display: flex;
    gap: 0.5rem;
    align-items: center;
  }
  .head > :global(:first-child) {
    flex: 1;
  }
  .titled {
    flex-wrap: wrap;
  }
  .titled .cluster {
    gap: 0.25rem;
  }
  .titled > :global(h1:first-child) {
    flex-basis: 12rem;
  }
  .head > :global(.button) {
    flex: none;
  }
  .intro {
    margin-bottom: -0.6rem;
  }
  .lead {
    max-width: 50rem;
  }
  .flush {
    margin-left: -0.5rem;
  }
  .foot {
    gap: 0 0.25rem;
    padding-top: 0.75rem;
    border-top: 1px solid var(--rule);
  }
</style>
