<!-- Offers to move this browser's marks from the earlier scan to the findings that they belong to now. -->
<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { getShareContext } from '$lib/app/context/share.ts';
  import { carriedBy } from '$lib/core/checklist/carry.ts';
  import { proposalOf } from '$lib/core/checklist/merge.ts';
  import { checklistFile } from '$lib/core/i18n/en/checklist-file.ts';
  import { retest } from '$lib/core/i18n/en/retest.ts';
  import type { Marks } from '$lib/core/model/checklist.ts';
  import type { Comparison } from '$lib/core/retest/comparison.ts';
  import MergePreview from '$lib/features/checklist/MergePreview.svelte';
  import UndoOffer from '$lib/features/checklist/UndoOffer.svelte';
  import { catchFocus, focusOn } from '$lib/ui/browser/attention.svelte.ts';

  const { comparison, earlier }: { comparison: Comparison; earlier: Marks } = $props();
  const { checklist } = getShareContext();
  const t = $derived(messages(retest));
  const { marks, matches } = $derived(carriedBy(comparison, earlier));
  const count = $derived(
    matches.filter((match) => proposalOf(match, match.before.mark, checklist.marks)).length,
  );
  const isSameShare = $derived(
    comparison.older.snapshot.shareId === comparison.newer.snapshot.shareId,
  );
  let isOpen = $state<boolean>();
</script>

{#if isOpen}
  <section class="card stack screen-only" aria-label={messages(checklistFile).title}>
    <h2 tabindex="-1" {@attach focusOn}>{messages(checklistFile).title}</h2>
    <MergePreview
      {marks}
      {matches}
      {isSameShare}
      origin="retest"
      onclose={() => (isOpen = false)}
    />
  </section>
{:else if count > 0}
  <p class="cluster screen-only">
    <span class="muted">{t.carryHint}</span>
    <button class="button" onclick={() => (isOpen = true)} {@attach isOpen === false && catchFocus}>
      {t.carry(count)}
    </button>
  </p>
{/if}
<UndoOffer origin="retest" onundo={() => focusOn(document.querySelector('h1'))} />

<style>
  section {
    gap: 0.5rem;
    border-color: var(--accent);
    font-size: var(--small);
  }
</style>
