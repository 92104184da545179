<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { getShareContext } from '$lib/app/context/share.ts';
  import { parts } from '$lib/app/lazy/parts.ts';
  import { overview } from '$lib/core/i18n/en/overview.ts';
  import { terms } from '$lib/core/i18n/en/terms.ts';
  import { isAllClear } from '$lib/core/model/share.ts';
  import ChecklistCard from '$lib/features/checklist/ChecklistCard.svelte';
  import OnDemand from '$lib/ui/lazy/OnDemand.svelte';
  import { onlyFinding } from './only-finding.ts';
  import PartialNotice from './PartialNotice.svelte';
  import ShareDetails from './ShareDetails.svelte';
  import ShareHead from './ShareHead.svelte';

  const { visit, listState } = getShareContext();
  const t = $derived(messages(terms));
  const { share, rows } = $derived(visit);

  $effect(() => listState.walk.end());

  const only = $derived(onlyFinding(visit));
  const onlyChain = $derived(
    rows.length === 0 && share?.chains.length === 1 ? share.chains[0] : undefined,
  );
</script>

{#if share}
  <div class="stack landing">
    <ShareHead {share} brief={(only ?? onlyChain) !== undefined} />
    {#if only}
      <OnDemand part={parts.finding} loading="page">
        {#snippet children({ FindingView })}<FindingView id={only.key} />{/snippet}
      </OnDemand>
      <ChecklistCard hasForm />
    {:else if onlyChain}
      <PartialNotice {share} />
      <OnDemand part={parts.chain} loading="page">
        {#snippet children({ ChainView })}<ChainView id={onlyChain.id} />{/snippet}
      </OnDemand>
    {:else if isAllClear(share)}
      <div class="card stack">
        <h2>{t.noFindings}</h2>
        <p class="muted">{messages(overview).emptyAdvice}</p>
      </div>
    {:else}
      <OnDemand part={parts.list} loading="section">
        {#snippet children({ Findings })}<Findings {share} />{/snippet}
      </OnDemand>
    {/if}
    <ShareDetails {share} />
  </div>
{/if}

<style>
  .landing {
    gap: 0.75rem;
  }
</style>
