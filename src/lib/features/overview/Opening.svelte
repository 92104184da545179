<!--
  The landing page's opening: what was found, the worst that it could allow, how much is proven, and the next step. The
  exported Summary opens with the same four things.
-->
<script lang="ts">
  import { addressOf } from '$lib/app/address/navigation.ts';
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { getShareContext } from '$lib/app/context/share.ts';
  import { plan } from '$lib/core/i18n/en/plan.ts';
  import { terms } from '$lib/core/i18n/en/terms.ts';
  import { weaknesses } from '$lib/core/i18n/en/weaknesses.ts';
  import { headlineOf } from '$lib/core/plan/headline.ts';
  import { meaningText, nextStepOf } from '$lib/core/plan/opening.ts';
  import { visibleText } from '$lib/core/text/controls.ts';
  import type { Snippet } from 'svelte';

  interface Props {
    isPartial: boolean;
    /** The list is filtered and comes first, so a narrow screen hides the sentences to make room for it. */
    listLeads: boolean;
    /** Rendered beside the headline. */
    children: Snippet;
  }
  const { isPartial, listLeads, children }: Props = $props();
  const { visit, listState } = getShareContext();
  const t = $derived({
    plan: messages(plan),
    terms: messages(terms),
    weaknesses: messages(weaknesses),
  });
  const { rows, report, planner } = $derived(visit);
  const { figures, planned } = $derived(planner);
  const worst = $derived(report?.findings.get(figures?.mostHarmful ?? '')?.heading);
  const next = $derived(planned && nextStepOf(planned.plan, t, planned.isFiltered));
</script>

<div class="cluster spread">
  <h2 class="headline">
    {figures ? headlineOf(figures.progress, isPartial, t.terms) : t.terms.findingCount(rows.length)}
  </h2>
  {@render children()}
</div>
<div class={['stack opening', { listLeads }]}>
  {#if figures}
    <p>{visibleText(meaningText(figures, worst, isPartial, t))}</p>
  {/if}
  {#if next}
    <p>
      {next.before}<a
        href={addressOf('finding', next.key)}
        onclick={() => listState.walk.leadWith(next.key)}
      >
        {visibleText(next.name)}
      </a>{next.after}
    </p>
  {/if}
</div>

<style>
  /* The sentences are worked out after the first render. A minimum height stops the page from jumping. */
  .opening {
    gap: 0.3rem;
    min-height: 3.1rem;
    line-height: 1.4;
  }
  h2 {
    flex: 1 1 20rem;
  }
  a {
    font-weight: 600;
  }
  @media screen and (max-width: 59.99rem) {
    .listLeads {
      display: none;
    }
  }
  @media (max-width: 34rem) {
    .opening {
      min-height: 9.5rem;
      font-size: 0.9375rem;
    }
  }
</style>
