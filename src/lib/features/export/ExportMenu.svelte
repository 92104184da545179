<script lang="ts">
  import { addressOf } from '$lib/app/address/navigation.ts';
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { getShareContext } from '$lib/app/context/share.ts';
  import { getSite } from '$lib/app/context/site.ts';
  import type { Pause } from '$lib/app/details/fault-watch.svelte.ts';
  import { isFiltered } from '$lib/app/list/view.ts';
  import { formats } from '$lib/core/export/write-file.ts';
  import { exportMessages } from '$lib/core/i18n/en/export-menu.ts';
  import { report } from '$lib/core/i18n/en/report.ts';
  import { terms } from '$lib/core/i18n/en/terms.ts';
  import { partialText } from '$lib/core/i18n/names.ts';
  import { visibleText } from '$lib/core/text/controls.ts';
  import JobProgress from '$lib/features/loading/JobProgress.svelte';
  import MissingList from '$lib/features/snapshot/MissingList.svelte';
  import { catchFocus } from '$lib/ui/browser/attention.svelte.ts';
  import { singleClick } from '$lib/ui/browser/single-click.ts';
  import { ExportJob } from './export-job.svelte.ts';
  import NewTabOffer from './NewTabOffer.svelte';

  interface Props {
    onclose: () => void;
    /** The reader is saving what had loaded when this stopped the load, so nothing more is asked for. */
    stoppedBy?: Pause;
  }
  const { onclose, stoppedBy }: Props = $props();
  const share = getShareContext();
  const { visit, listState } = share;
  const t = $derived(messages(exportMessages));
  const said = $derived(messages(report));
  const job = new ExportJob(share, getSite().config);
  const hasFilter = $derived(isFiltered(listState.view));
  let filtered = $state(false);
  /** A new file would carry no trace of the mismatch. */
  const isAltered = Boolean(visit.savedCopy?.mismatches.length);

  $effect(() => () => job.cancel());

  function onkeydown({ key, target }: KeyboardEvent): void {
    const isNear = target instanceof Element && target.closest('.export, [aria-expanded=true]');
    if (key === 'Escape' && isNear) onclose();
  }
</script>

<svelte:window {onkeydown} />

<section class="card stack export screen-only" aria-label={t.title}>
  {#if isAltered}
    <p class="notice bad">{t.altered}</p>
  {:else}
    {#if hasFilter}
      <div class="cluster scope" role="radiogroup" aria-label={t.scope}>
        <label class="cluster">
          <input
            type="radio"
            name="scope"
            checked={!filtered}
            onchange={() => (filtered = false)}
          />
          {t.whole(visit.records.rows.length)}
        </label>
        <label class="cluster">
          <input type="radio" name="scope" checked={filtered} onchange={() => (filtered = true)} />
          {t.filtered(listState.arranged?.rows.length ?? 0)}
        </label>
      </div>
    {/if}
    <ul class="bare tiles">
      {#each [...formats, 'print'] as const as choice (choice)}
        <li class="card">
          <button
            aria-describedby="{choice}-hint"
            onclick={singleClick(() => job.run(choice, filtered && hasFilter, stoppedBy))}
          >
            {t.choices[choice].name}
          </button>
          <p id="{choice}-hint" class="muted">{t.choices[choice].hint}</p>
        </li>
      {/each}
    </ul>
  {/if}
  {#if job.working && job.fetching}<JobProgress job={job.fetching} oncancel={onclose} />{/if}
  <div class={['stack outcome', { empty: !job.failed && !job.result }]} role="status">
    {#if job.failed}
      <p class="notice bad">{t.failed}</p>
    {:else if job.result}
      {const { choice, name, digest, tally } = $derived(job.result)}
      <p>
        <strong>{name === null ? t.printed : t.written(name)}</strong>
        {#if tally.wanted > 0}{said.retrieved(tally.retrieved, tally.wanted)}{/if}
        {#if tally.withheld > 0}{said.withheldCount(tally.withheld)}{/if}
        {#if tally.chainsWanted > 0}{said.chainsRetrieved(
            tally.chainsRetrieved,
            tally.chainsWanted,
          )}{/if}
        {#if tally.mayLackChains}{messages(terms).moreChains}{/if}
        {#if tally.partial && visit.share}{visibleText(
            partialText(visit.share, messages(terms)),
          )}{/if}
      </p>
      {#if digest}<p class="muted">{t.noteDigest} <code translate="no">{digest}</code></p>{/if}
      {#if tally.missing.length > 0}
        <div class="notice stack">
          <MissingList missing={tally.missing} />
          {#if !visit.saved}
            <p>
              <button
                class="button"
                onclick={singleClick(() => job.run(choice, job.result?.filtered ?? false))}
                {@attach catchFocus}
              >
                {t.retry}
              </button>
            </p>
          {/if}
        </div>
      {/if}
      {#if !visit.saved}<NewTabOffer />{/if}
    {/if}
  </div>
  <p><a href={addressOf('compare')}>{t.compare}</a></p>
</section>

<style>
  section {
    font-size: var(--small);
  }
  .scope {
    column-gap: 1.5rem;
  }
  .scope label {
    min-height: 1.75rem;
  }

  li {
    position: relative;
    padding: 0.4rem 0.8rem;
  }
  li:hover {
    border-color: var(--accent);
  }
  li button {
    min-width: 1.5rem;
    min-height: 1.5rem;
    padding: 0;
    border: 0;
    background: none;
    color: var(--accent);
    font: inherit;
    font-weight: 650;
  }
  /* The whole card is the button's target. */
  li button::after {
    content: '';
    position: absolute;
    inset: 0;
    cursor: pointer;
  }
  .empty {
    margin-top: -0.75rem;
  }
  code {
    user-select: all;
  }
</style>
