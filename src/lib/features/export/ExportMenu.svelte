<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { getShareContext } from '$lib/app/context/share.ts';
  import { getSite } from '$lib/app/context/site.ts';
  import type { Pause } from '$lib/app/details/fault-watch.svelte.ts';
  import { isFiltered } from '$lib/app/list/view.ts';
  import { defaultCategory } from '$lib/core/export/formats/sarif/code-scanning.ts';
  import { exportMessages } from '$lib/core/i18n/en/export-menu.ts';
  import { ownKeys } from '$lib/core/model/json.ts';
  import CopyButton from '$lib/ui/basics/CopyButton.svelte';
  import Folded from '$lib/ui/basics/Folded.svelte';
  import { singleClick } from '$lib/ui/browser/single-click.ts';
  import { ExportJob } from './export-job.svelte.ts';
  import ExportOutcome from './ExportOutcome.svelte';
  import InAppNotice from './InAppNotice.svelte';
  import MaskSwitch from './MaskSwitch.svelte';
  import type { Choice } from './outputs.ts';
  import type { Scope } from './scope.ts';

  interface Props {
    onclose: () => void;
    /** It was opened for this, and offers no other. */
    only?: Scope;
    /** The reader is saving what had loaded when this stopped the load, so nothing more is asked for. */
    stoppedBy?: Pause;
  }
  const { onclose, only, stoppedBy }: Props = $props();
  const share = getShareContext();
  const { visit, listState } = share;
  const id = $props.id();
  const t = $derived(messages(exportMessages));
  const job = new ExportJob(share, getSite().config);
  /** A new file would carry no trace of the mismatch. */
  const isAltered = Boolean(visit.savedCopy?.mismatches.length);
  const leads = {
    summary: 'summary',
    pdf: 'print',
    spreadsheet: 'csv',
    tickets: 'tracker',
  } as const;

  const { selection } = $derived(visit);
  const counts: Partial<Record<Scope, number>> = $derived({
    whole: visit.rows.length,
    ...(isFiltered(listState.view) && { filtered: listState.arranged?.rows.length ?? 0 }),
    ...(selection.keys.size > 0 && { selected: selection.keys.size }),
  });
  let wanted = $state<Scope>('whole');
  const scope = $derived(only ?? (wanted in counts ? wanted : 'whole'));
  let sarifCategory = $state(defaultCategory(visit.shareId));
  let menu: HTMLElement;

  function run(choice: Choice): Promise<string | undefined> {
    return job.run({ choice, scope, sarifCategory }, stoppedBy);
  }

  $effect(() => job.task.cancel);

  function onkeydown({ key, target }: KeyboardEvent): void {
    if (key !== 'Escape' || !(target instanceof Element)) return;
    if (menu.contains(target) || target.matches('[aria-expanded=true]')) onclose();
  }
</script>

<svelte:window {onkeydown} />

<section class="card stack export screen-only" aria-label={t.title} bind:this={menu}>
  {#if isAltered}
    <p class="notice bad">{t.altered}</p>
  {:else}
    <InAppNotice />
    {#if !only && ownKeys(counts).length > 1}
      <div class="cluster scope" role="radiogroup" aria-label={t.scope}>
        {#each ownKeys(counts) as each (each)}
          <label class="cluster">
            <input
              type="radio"
              name={id}
              checked={scope === each}
              onchange={() => (wanted = each)}
            />
            {t[each](counts[each] ?? 0)}
          </label>
        {/each}
      </div>
    {/if}
    <MaskSwitch />
    <ul class="bare tiles">
      {#each ownKeys(leads) as purpose (purpose)}
        <li class="card purpose">
          <p id="{id}-{purpose}">
            <strong>{t.purposes[purpose].name}</strong>
            <span class="muted">{t.purposes[purpose].hint}</span>
          </p>
          <div class="cluster">
            <button
              class="button primary"
              aria-describedby="{id}-{purpose}"
              onclick={singleClick(() => run(leads[purpose]))}
            >
              {t.choices[leads[purpose]]}
            </button>
            {#if purpose === 'summary'}
              <CopyButton text={() => run('summaryText')} label={t.copySummary} />
            {:else if purpose === 'tickets'}
              <CopyButton text={() => run('tickets')} label={t.copyTickets} />
            {/if}
          </div>
        </li>
      {/each}
      {#each ownKeys(t.hints) as format (format)}
        <li class="card format">
          <button aria-describedby="{id}-{format}" onclick={singleClick(() => run(format))}>
            {t.choices[format]}
          </button>
          <p id="{id}-{format}" class="muted">{t.hints[format]}</p>
        </li>
      {/each}
    </ul>
    <ExportOutcome {job} oncancel={onclose} />
    <Folded label={t.sarifOptions}>
      <label class="cluster">
        {t.category}
        <input class="field" spellcheck="false" maxlength="200" bind:value={sarifCategory} />
      </label>
      <p class="muted">{t.categoryHint}</p>
    </Folded>
  {/if}
</section>

<style>
  section {
    --tile: 15rem;
    font-size: var(--small);
  }
  .scope {
    column-gap: 1.5rem;
  }
  .scope label {
    min-height: var(--control, 1.75rem);
  }
  .field {
    flex: 1 1 16rem;
    font-size: 1rem;
  }

  .purpose {
    display: grid;
    gap: 0.4rem;
    align-content: space-between;
    padding: 0.6rem 0.8rem;
  }
  .purpose strong {
    display: block;
    font-size: 1rem;
  }
  .format {
    position: relative;
    padding: 0.4rem 0.8rem;
  }
  .format:hover {
    border-color: var(--accent);
  }
  .format button {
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
  .format button::after {
    content: '';
    position: absolute;
    inset: 0;
    cursor: pointer;
  }
</style>
