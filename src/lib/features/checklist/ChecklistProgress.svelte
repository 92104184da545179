<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { getShareContext } from '$lib/app/context/share.ts';
  import { checklist as checklistMessages } from '$lib/core/i18n/en/checklist.ts';
  import { shell } from '$lib/core/i18n/en/shell.ts';
  import { terms } from '$lib/core/i18n/en/terms.ts';
  import { statuses } from '$lib/core/model/checklist.ts';
  import { announce, catchFocus } from '$lib/ui/browser/attention.svelte.ts';

  const { visit, checklist } = getShareContext();
  const t = $derived(messages(checklistMessages));
  const total = $derived(visit.records.rows.length);
  const marks = $derived([...checklist.marks].filter(([key]) => visit.records.byKey.has(key)));
  const tallies = $derived(
    statuses
      .filter((status) => status !== 'todo')
      .map((status) => ({
        status,
        count: marks.filter(([, mark]) => mark.status === status).length,
      }))
      .filter(({ count }) => count > 0),
  );
  const settled = $derived(tallies.reduce((sum, { count }) => sum + count, 0));
  let confirming = $state(false);

  function clear(): void {
    checklist.clear();
    announce(t.cleared);
    document.querySelector<HTMLElement>('main h1')?.focus({ preventScroll: true });
  }
</script>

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
  <div class="cluster spread">
    <p class={checklist.problem ? 'notice' : 'muted'}>{t.storage[checklist.problem ?? 'kept']}</p>
    {#if confirming}
      <span class="cluster">
        <button class="button" onclick={clear}>{t.confirmClear}</button>
        <button class="button quiet" onclick={() => (confirming = false)} {@attach catchFocus}>
          {messages(shell).cancel}
        </button>
      </span>
    {:else}
      <button class="button quiet" onclick={() => (confirming = true)}>{t.clear}</button>
    {/if}
  </div>
</div>

<style>
  .card {
    gap: 0.25rem;
    padding-block: 0.75rem;
  }
</style>
