<!-- The landing page's status line for loading details: the progress, or what failed and what to do about it. -->
<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { getShareContext } from '$lib/app/context/share.ts';
  import { endsByItself } from '$lib/app/details/fault-watch.svelte.ts';
  import { keysLackingDetails } from '$lib/app/details/scope.ts';
  import { list } from '$lib/core/i18n/en/list.ts';
  import { missingFindingCount } from '$lib/core/report/tally.ts';
  import { announce, recoverFocus } from '$lib/ui/browser/accessibility.svelte.ts';
  import { tick, untrack } from 'svelte';
  import FailedDetails from './FailedDetails.svelte';
  import { failuresIn } from './failures.ts';
  import JobProgress from './JobProgress.svelte';
  import LoadOutcome from './LoadOutcome.svelte';

  const { visit, listState } = getShareContext();
  const t = $derived(messages(list).loading);
  const { pause, shareLoad } = $derived(visit.loader);
  const { job } = $derived(shareLoad);
  const { rows } = $derived(visit);
  const tally = $derived(visit.report?.tally);
  const failures = $derived(failuresIn(visit));
  const failedCount = (kind: string): number =>
    failures.find((each) => each.kind === kind)?.count ?? 0;
  const missingFindings = $derived(tally ? missingFindingCount(tally) : 0);
  const notAsked = $derived(missingFindings - failedCount('finding'));
  const missingChains = $derived(tally ? tally.missing.length - missingFindings : 0);
  const hasUnrequestedChains = $derived(missingChains > failedCount('chain'));
  /** The loader's pause is checked before the job's, since a request from a finding's page can cause one too. */
  const stoppedBy = $derived.by(() => {
    if (pause && !endsByItself(pause)) return pause;
    return tally?.missing.length ? job?.stoppedBy : undefined;
  });
  const endedWithProblem = $derived(
    !job?.running && (stoppedBy !== undefined || failures.length > 0),
  );
  /** Updates with the report, not with each response: rendering that often would slow the load down. */
  const done = $derived(tally && job ? untrack(() => job.done) : 0);
  /** Once shown, the line stays, so that the page does not jump when the load ends. */
  let hasShown = $state(false);
  let line = $state<HTMLElement>();

  $effect.pre(() => {
    if (job?.total || tally?.missing.length || endedWithProblem) hasShown = true;
  });

  // The failure notice and the progress bar have buttons. When either goes, the clean-up announces the result and moves
  // any lost focus to this line.
  $effect(() => {
    if (!endedWithProblem && !(job?.asked && job.running)) return;
    return async () => {
      await tick();
      if (line && !endedWithProblem && !job?.running) announce(line.innerText);
      recoverFocus(line);
    };
  });
</script>

{#snippet loadButton()}
  {#if notAsked > 0 || hasUnrequestedChains}
    <!-- Hidden while the list shows the same button beside its rows. -->
    <button
      class="button quiet"
      style:visibility={listState.lacking ? 'hidden' : undefined}
      onclick={() => shareLoad.loadAll()}
    >
      {t.loadAll[notAsked > 0 ? 'finding' : 'chain']}
    </button>
  {/if}
{/snippet}

{#if hasShown}
  <div class="stack screen-only load-status" tabindex="-1" bind:this={line}>
    {#if job?.running}
      {#if job.asked}
        <JobProgress {job} {visit} oncancel={job.cancel} />
      {:else}
        <p class="muted">
          {done + failedCount('finding') < job.total ? t.background(done, job.total) : t.chains}
          {#if pause?.failure.kind === 'offline'}{t.offline}{/if}
        </p>
      {/if}
      {#if failures.length > 0}<div class="notice"><FailedDetails {failures} /></div>{/if}
    {:else if tally && endedWithProblem}
      <LoadOutcome {tally} {failures} {notAsked} {stoppedBy}>{@render loadButton()}</LoadOutcome>
    {:else if tally}
      {const loadedCount = $derived(rows.length - keysLackingDetails(rows).length)}
      <p class="cluster">
        <span class="muted">{rows.length > 0 ? t.loaded(loadedCount, rows.length) : ''}</span>
        {@render loadButton()}
      </p>
    {/if}
  </div>
{/if}

<style>
  .load-status {
    gap: 0.5rem;
  }
</style>
