<!-- The entries of "What to fix first". -->
<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { getShareContext } from '$lib/app/context/share.ts';
  import { overview } from '$lib/core/i18n/en/overview.ts';
  import { plan as planMessages } from '$lib/core/i18n/en/plan.ts';
  import { shell } from '$lib/core/i18n/en/shell.ts';
  import { terms } from '$lib/core/i18n/en/terms.ts';
  import { topCount } from '$lib/core/plan/plan.ts';
  import { restText } from '$lib/core/plan/wording.ts';
  import Folded from '$lib/ui/basics/Folded.svelte';
  import { tick } from 'svelte';
  import PlanCaveats from './PlanCaveats.svelte';
  import PlanEntry from './PlanEntry.svelte';

  const moreEntries = 10;

  const { visit } = getShareContext();
  const t = $derived(messages(planMessages));
  const { planner } = $derived(visit);
  const { planned } = $derived(planner);
  const plan = $derived(planned?.plan);
  const shown = $derived(plan ? topCount(plan) + planner.moreShown : 0);
  const rest = $derived(plan && restText(plan, shown, { plan: t, terms: messages(terms) }));
  let list = $state<HTMLElement>();

  async function showMore(): Promise<void> {
    const firstNew = shown;
    planner.moreShown += moreEntries;
    await tick();
    list?.children[firstNew]?.querySelector('a')?.focus();
  }
</script>

{#if planned}
  {const { plan, report, isFiltered } = $derived(planned)}
  {const { fixes, entries, done } = $derived(plan)}
  {#if isFiltered}<p class="muted">{t.filtered}</p>{/if}
  {#if fixes.length > 0}
    <ol class="stack" bind:this={list}>
      {#each entries.slice(0, shown) as entry, at (entry[0].lead.key)}
        <!-- Chromium does not renumber a flex list whose first item has gone. -->
        <li value={at + 1}>
          <PlanEntry {entry} />
        </li>{/each}
    </ol>
  {:else}
    <p>{done > 0 ? t.nothingLeft : messages(overview).noFixes}</p>
  {/if}
  {#if rest}
    <p class="cluster spread rest">
      {rest}
      <button class="button quiet" onclick={showMore}>{t.showMore}</button>
    </p>
  {/if}
  <PlanCaveats {plan} {report} />
  <div class="muted">
    <Folded label={t.suggested}>
      <p>
        {t.derived}
        {#if report.chains.size > 0}{t.derivedFromChains}{/if}
      </p>
    </Folded>
  </div>
{:else}
  <p class="muted">{messages(shell).working}</p>
{/if}

<style>
  ol {
    gap: 0.6rem;
    padding-left: 1.6rem;
  }
  .rest {
    gap: 0;
    font-size: var(--small);
    font-weight: 550;
  }
</style>
