<!-- Says how much of the findings' details the list has, and offers the rest. -->
<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { getShareContext } from '$lib/app/context/share.ts';
  import { DetailCounts } from '$lib/app/details/detail-state.ts';
  import type { Job } from '$lib/app/details/job.svelte.ts';
  import { loaderOf } from '$lib/app/details/loader.svelte.ts';
  import { loading } from '$lib/core/i18n/en/loading.ts';
  import { worstFirst } from '$lib/core/model/severity.ts';
  import { runSliced, type Work } from '$lib/core/time-slicing/slicer.ts';
  import { exportMenu } from '$lib/features/export/parts.ts';
  import JobProgress from '$lib/features/loading/JobProgress.svelte';
  import LoadOutcome from '$lib/features/loading/LoadOutcome.svelte';
  import { announce, catchFocus } from '$lib/ui/browser/attention.svelte.ts';
  import OnDemand from '$lib/ui/lazy/OnDemand.svelte';
  import { tick, untrack } from 'svelte';

  const { visit, listState } = getShareContext();
  const t = $derived(messages(loading));
  const { records } = $derived(visit);
  const loader = $derived(loaderOf(visit));
  const isSearching = $derived(listState.view.q.trim() !== '');
  /** The list's rows hold little, so most views give another result once the details are there. */
  const needsDetails = $derived.by(() => {
    const { proof, sort, group } = listState.view;
    return (
      proof.some((state) => state !== 'withheld') ||
      /score|location/.test(sort) ||
      /fix|file|directory|endpoint/.test(group ?? '')
    );
  });
  const background = $derived(loader.background?.finding);
  /** The reader's own load. It is forgotten when a new code begins the background one again. */
  let asked: Job | undefined = $derived(background && undefined);
  const job = $derived(asked ?? background);
  let counts = $state.raw<DetailCounts>();
  const stoppedBy = $derived(counts?.lacking ? job?.stoppedBy : undefined);
  const isWanting = $derived(!job?.running && (stoppedBy !== undefined || Boolean(counts?.failed)));
  let saving = $state(false);
  let note = $state<HTMLElement>();

  function* count(): Work<DetailCounts> {
    const all = new DetailCounts();
    for (const { key } of records.rows) yield void all.add(key, loader.stateOf('finding', key));
    return all;
  }

  // Telling how much a row holds is slow enough to leave until a long list is searched or loaded.
  $effect(() => {
    void loader.isIdle;
    if (!loader.background || job?.running) return void (counts = undefined);
    if (records.rows.length > 1000 && !isSearching && !needsDetails && !job) return;
    return untrack(() => runSliced(count(), (all) => (counts = all)));
  });

  async function update(): Promise<void> {
    records.publish();
    await tick();
    catchFocus(note);
  }

  async function loadAll(): Promise<void> {
    asked = loader.wantAll([
      { kind: 'finding', ids: records.lackingFindings(worstFirst(records.rows)) },
    ]);
    if ((await asked.finished) && records.lackingFindings().length === 0) announce(t.coversAll);
    await update();
  }

  $effect(() => asked?.cancel);
  // The notice may hold the focus when it goes.
  $effect(() => (isWanting ? () => void tick().then(() => catchFocus(note)) : undefined));
</script>

<div
  class={[
    'cluster screen-only coverage',
    { wide: isSearching || needsDetails || isWanting || (asked?.running && loader.pause) },
  ]}
  tabindex="-1"
  bind:this={note}
>
  {#if asked?.running}
    <JobProgress job={asked} />
  {:else if background?.running && background.total > 0}
    <span class="muted">{t.background(background.done, background.total)}</span>
    {#if isSearching || needsDetails}<span class="muted">{t.mayChange}</span>{/if}
    {#if loader.pause?.failure.kind === 'offline'}<span class="muted">{t.offline}</span>{/if}
  {:else if counts}
    {#if isSearching && counts.lacking > 0}
      <span class="muted">{t.coversSome(counts.lacking)}</span>
    {:else if needsDetails && counts.lacking > 0}
      <span class="muted">{t.viewLacks(counts.lacking)}</span>
    {:else if (isSearching || asked) && counts.lacking === 0 && !records.isListOutdated}
      <span class="muted">{t.coversAll}</span>
    {/if}
    {#if records.isListOutdated}
      {#if isSearching || needsDetails}<span class="muted">{t.coversOld}</span>{/if}
      <button class="button quiet" onclick={update}>{t.update}</button>
    {/if}
    {#if isWanting}
      <LoadOutcome kind="finding" {counts} {stoppedBy} retry={loadAll}>
        {#if stoppedBy}
          <button class="button" aria-expanded={saving} onclick={() => (saving = !saving)}>
            {t.save}
          </button>
        {/if}
      </LoadOutcome>
    {:else if counts.lacking > 0}
      <button class="button quiet" onclick={loadAll}>{t.loadAll.finding}</button>
    {/if}
  {/if}
</div>
{#if saving}
  <div class="wide">
    <OnDemand
      part={exportMenu}
      props={{ onclose: () => (saving = false), stoppedBy: job?.stoppedBy }}
    />
  </div>
{/if}

<style>
  .coverage {
    gap: 0 0.5rem;
    margin-left: auto;
  }
  .wide {
    justify-content: space-between;
    width: 100%;
  }
</style>
