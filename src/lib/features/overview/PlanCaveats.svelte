<!-- Warns that the plan was made without some findings' or chains' details. -->
<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { getShareContext } from '$lib/app/context/share.ts';
  import { overview } from '$lib/core/i18n/en/overview.ts';
  import { plan as planMessages } from '$lib/core/i18n/en/plan.ts';
  import { terms } from '$lib/core/i18n/en/terms.ts';
  import type { Plan } from '$lib/core/plan/plan.ts';
  import { caveatsOf } from '$lib/core/plan/wording.ts';
  import type { Report } from '$lib/core/report/report.ts';
  import { missingFindingCount } from '$lib/core/report/tally.ts';

  const { plan, report }: { plan: Plan; report: Report } = $props();
  const { visit } = getShareContext();
  const t = $derived({ plan: messages(planMessages), terms: messages(terms) });

  const caveats = $derived.by(() => {
    const { tally, unread } = report;
    const unrequested = [...unread].filter((id) => !visit.answers.result('finding', id));
    const findings = missingFindingCount(tally) + unrequested.length;
    const chains = tally.chainsWanted - tally.chainsRetrieved;
    return caveatsOf(plan, { findings, chains, allChains: tally.chainsWanted }, t);
  });
</script>

{#if visit.loader.shareLoad.job?.running && report.tally.missing.length + report.unread.size > 0}
  <p class="muted">{messages(overview).readingDetails}</p>
{:else if caveats.length > 0}
  <p class="muted">{caveats.join(' ')}</p>
{/if}
