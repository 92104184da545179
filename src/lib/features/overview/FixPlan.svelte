<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { getShareContext } from '$lib/app/context/share.ts';
  import { overview } from '$lib/core/i18n/en/overview.ts';
  import { plan as planMessages } from '$lib/core/i18n/en/plan.ts';
  import { shell } from '$lib/core/i18n/en/shell.ts';
  import { terms } from '$lib/core/i18n/en/terms.ts';
  import { topCount } from '$lib/core/plan/plan.ts';
  import { restText } from '$lib/core/plan/wording.ts';
  import { tick, untrack } from 'svelte';
  import PlanCaveats from './PlanCaveats.svelte';
  import PlanEntry from './PlanEntry.svelte';

  const { visit, checklist } = getShareContext();
  const t = $derived(messages(planMessages));
  const { planner, report } = $derived(visit);
  const { plan } = $derived(planner);
  const shown = $derived(plan ? topCount(plan) + planner.moreShown : 0);
  const rest = $derived(plan && restText(plan, shown, { plan: t, terms: messages(terms) }));
  let list = $state<HTMLElement>();

  /** As text, so that typing a note does not plan again. */
  const statuses = $derived(
    [...checklist.marks].map(([key, mark]) => key + mark.status + mark.stillReported).join(),
  );
  $effect.pre(() => {
    void statuses;
    return report && untrack(() => planner.update(report, checklist.marks));
  });

  async function showMore(): Promise<void> {
    const first = shown;
    planner.moreShown += 10;
    await tick();
    list?.children[first]?.querySelector('a')?.focus();
  }
</script>

{#if plan && report}
  {const { fixes, done } = $derived(plan)}
  {#if fixes.length > 0}
    <ol class="stack" bind:this={list}>
      {#each fixes.slice(0, shown) as fix (fix.lead.key)}<li><PlanEntry {fix} /></li>{/each}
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
  {#if done > 0}
    <label class="cluster spread rest">
      {t.progress(done, done + fixes.length)}
      <progress max={done + fixes.length} value={done}></progress>
    </label>
  {/if}
  <PlanCaveats {plan} {report} />
  <p class="muted derived">
    {t.derived}
    {#if report.chains.size > 0}{t.derivedFromChains}{/if}
  </p>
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
  progress {
    width: 6rem;
  }
  .derived {
    font-size: 0.8rem;
    line-height: 1.35;
  }
</style>
