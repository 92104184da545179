<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { getShareContext } from '$lib/app/context/share.ts';
  import { checklist as checklistMessages } from '$lib/core/i18n/en/checklist.ts';
  import { shell } from '$lib/core/i18n/en/shell.ts';
  import { terms } from '$lib/core/i18n/en/terms.ts';
  import { tallyMarks } from '$lib/core/model/mark-tallies.ts';
  import { announce, catchFocus } from '$lib/ui/browser/attention.svelte.ts';
  import { singleClick } from '$lib/ui/browser/single-click.ts';

  const { visit, checklist } = getShareContext();
  const t = $derived(messages(checklistMessages));
  const total = $derived(visit.records.rows.length);
  const marks = $derived([...checklist.marks].filter(([key]) => visit.records.byKey.has(key)));
  const tallies = $derived(tallyMarks(marks.map(([, mark]) => mark)));
  const settled = $derived(tallies.reduce((sum, { count }) => sum + count, 0));
  const strays = $derived(
    [...checklist.marks.keys()].filter((key) => !visit.records.rowOf(key)).length,
  );
  let confirming = $state(false);
  /** Its buttons replace one another, and each then takes the focus from the last. */
  let wasUsed = $state(false);

  function clear(): void {
    confirming = false;
    checklist.clear();
    announce(t.cleared);
  }

  function undo(): void {
    wasUsed = true;
    checklist.undoClear();
  }
</script>

{#if checklist.cleared}
  <p class="notice cluster spread screen-only">
    {t.cleared}
    <button class="button" onclick={singleClick(undo)} {@attach catchFocus}>
      {t.undo}
    </button>
  </p>
{/if}
{#if checklist.marks.size > 0 || checklist.problem}
  <div class="card stack">
    <div class="cluster spread">
      <label class="cluster">
        <strong>{t.progress(settled, total)}</strong>
        <progress max={total} value={settled}></progress>
      </label>
      <span class="cluster">
        {#each tallies as { status, count } (status)}
          <span class="tag">{messages(terms).statuses[status]} {count}</span>
        {/each}
      </span>
    </div>
    {#if strays > 0}<p class="muted">{t.strays(strays)}</p>{/if}
    <div class="cluster spread">
      <p class={checklist.problem ? 'notice' : 'muted'}>{t.storage[checklist.problem ?? 'kept']}</p>
      {#if confirming}
        <span class="cluster">
          <button class="button" onclick={singleClick(clear)}>{t.confirmClear}</button>
          <button
            class="button quiet"
            onclick={singleClick(() => (confirming = false))}
            {@attach catchFocus}
          >
            {messages(shell).cancel}
          </button>
        </span>
      {:else}
        <button
          class="button quiet"
          onclick={singleClick(() => (confirming = wasUsed = true))}
          {@attach wasUsed && !checklist.cleared && catchFocus}
        >
          {t.clear}
        </button>
      {/if}
    </div>
  </div>
{/if}

<style>
  .card {
    gap: 0.25rem;
    padding-block: 0.75rem;
  }
</style>
