<!-- One chain's row in a retest. -->
<script lang="ts">
  import './outcome-row.css';
  import { addressOf } from '$lib/app/address/navigation.ts';
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { retest } from '$lib/core/i18n/en/retest.ts';
  import type { RetestChain } from '$lib/core/retest/result.ts';
  import { visibleText } from '$lib/core/text/controls.ts';
  import { reportMessages } from '$lib/features/export/options.ts';
  import SeverityBadge from '$lib/ui/basics/SeverityBadge.svelte';

  /** `isInOpenShare`: the chain has a page in the open share, so its name is a link. Otherwise it expands in place. */
  const { row, isInOpenShare }: { row: RetestChain; isInOpenShare: boolean } = $props();
  const t = $derived(messages(retest));
  const { terms, report } = $derived(reportMessages());
  const { entry, outcome, isDoubtful, changes } = $derived(row);
  const { title, severity, summary, steps } = $derived(entry.chain);
  const name = $derived(visibleText(title ?? `${terms.untitledChain} ${entry.id}`));
  let isOpen = $state(false);
</script>

<div class="outcome-row">
  <SeverityBadge {severity} />
  <p class="cluster">
    {#if isInOpenShare}
      <a href={addressOf('chain', entry.id)}>{name}</a>
    {:else}
      <button aria-expanded={isOpen} onclick={() => (isOpen = !isOpen)}>{name}</button>
    {/if}
    <span class="tag">{outcome}</span>
    {#if isDoubtful}<span class="tag doubt">{t.doubtful}</span>{/if}
    {#if entry.reason}<span class="tag">{report.notRetrieved}</span>{/if}
    {#if changes.length > 0}
      <span class="muted">{report.labelled(t.changed, report.list(changes))}</span>
    {/if}
  </p>
  {#if isOpen}
    <p class="plain muted">{visibleText(summary ?? entry.id)}</p>
    <ol class="muted">
      {#each steps as step, index (index)}
        <li>{visibleText(step.title ?? step.description ?? step.findingId ?? '')}</li>
      {/each}
    </ol>
  {/if}
</div>
