<!-- The landing page's one line on the share's details: how far they are, or what failed, and the way on. -->
<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { getShareContext } from '$lib/app/context/share.ts';
  import { endsByItself } from '$lib/app/details/fault-watch.svelte.ts';
  import { lackingAmong } from '$lib/app/details/scope.ts';
  import { list } from '$lib/core/i18n/en/list.ts';
  import { lackingIn } from '$lib/core/report/tally.ts';
  import { announce, catchFocus } from '$lib/ui/browser/attention.svelte.ts';
  import { tick, untrack } from 'svelte';
  import FailedDetails from './FailedDetails.svelte';
  import { failuresIn } from './failures.ts';
  import JobProgress from './JobProgress.svelte';
  import LoadOutcome from './LoadOutcome.svelte';

  const { visit, listState } = getShareContext();
  const t = $derived(messages(list).loading);
  const { pause, whole } = $derived(visit.loader);
  const { job } = $derived(whole);
  const { rows } = $derived(visit);
  const tally = $derived(visit.report?.tally);
  const failures = $derived(failuresIn(visit));
  const failed = (kind: string): number => failures.find((all) => all.kind === kind)?.count ?? 0;
  const lacking = $derived(tally ? lackingIn(tally) : 0);
  const notAsked = $derived(lacking - failed('finding'));
  const hasUnaskedChains = $derived(!!tally && tally.missing.length - lacking > failed('chain'));
  /** A page's own request may have found that the whole share is at fault. */
  const stoppedBy = $derived(
    pause && !endsByItself(pause) ? pause : tally?.missing.length ? job?.stoppedBy : undefined,
  );
  const isWanting = $derived(!job?.running && (stoppedBy !== undefined || failures.length > 0));
  /** It moves with the report. Painting each reply would take the time that reading them needs. */
  const done = $derived(tally && job ? untrack(() => job.done) : 0);
  /** Once there, the line stays, so that the page does not jump when the load ends. */
  let hasShown = $state(false);
  let line = $state<HTMLElement>();

  $effect.pre(() => {
    if (job?.total || tally?.missing.length || isWanting) hasShown = true;
  });

  // A notice or the reader's own load goes, and may have held the focus.
  $effect(() => {
    if (!isWanting && !(job?.asked && job.running)) return;
    return async () => {
      await tick();
      if (line && !isWanting && !job?.running) announce(line.innerText);
      catchFocus(line);
    };
  });
</script>

{#snippet loadButton()}
  {#if notAsked > 0 || hasUnaskedChains}
    <!-- A list that needs the details has this button beside its rows. -->
    <button
      class="button quiet"
      style:visibility={listState.lacking ? 'hidden' : undefined}
      onclick={() => whole.loadAll()}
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
          {done + failed('finding') < job.total ? t.background(done, job.total) : t.chains}
          {#if pause?.failure.kind === 'offline'}{t.offline}{/if}
        </p>
      {/if}
      {#if failures.length > 0}<div class="notice"><FailedDetails {failures} /></div>{/if}
    {:else if tally && isWanting}
      <LoadOutcome {tally} {failures} {notAsked} {stoppedBy}>{@render loadButton()}</LoadOutcome>
    {:else if tally}
      {const held = $derived(rows.length - lackingAmong(rows).length)}
      <p class="cluster">
        <span class="muted">{rows.length > 0 ? t.loaded(held, rows.length) : ''}</span>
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
