<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { getShareContext } from '$lib/app/context/share.ts';
  import { getSite } from '$lib/app/context/site.ts';
  import type { Pause } from '$lib/app/details/fault-watch.svelte.ts';
  import { isFiltered } from '$lib/app/list/view.ts';
  import { defaultCategory } from '$lib/core/export/formats/sarif/code-scanning.ts';
  import { exportMessages } from '$lib/core/i18n/en/export-menu.ts';
  import { overview } from '$lib/core/i18n/en/overview.ts';
  import { ownKeys } from '$lib/core/json/json.ts';
  import { onlyFinding } from '$lib/app/visit/only-finding.ts';
  import CopyButton from '$lib/ui/basics/CopyButton.svelte';
  import Folded from '$lib/ui/basics/Folded.svelte';
  import { singleClick } from '$lib/ui/browser/single-click.ts';
  import { onDestroy } from 'svelte';
  import { ExportJob } from './export-job.svelte.ts';
  import ExportFormats from './ExportFormats.svelte';
  import ExportOutcome from './ExportOutcome.svelte';
  import InAppNotice from './InAppNotice.svelte';
  import MaskSwitch from './MaskSwitch.svelte';
  import type { ExportChoice } from './outputs.ts';
  import type { ExportScope } from './scope.ts';

  interface Props {
    onclose: () => void;
    /** The menu exports this scope, and offers no other. */
    only?: ExportScope;
    /** The pause that halted the load. The export then uses what has loaded, and requests nothing more. */
    stoppedBy?: Pause;
  }
  const { onclose, only, stoppedBy }: Props = $props();
  const share = getShareContext();
  const { visit, listState } = share;
  const id = $props.id();
  const t = $derived(messages(exportMessages));
  const job = new ExportJob(share, getSite().config);
  /** A saved copy whose hashes don't match can't be exported, since the new file would hide the mismatch. */
  const isAltered = Boolean(visit.savedCopy?.mismatches.length);
  const isOneFinding = $derived(onlyFinding(visit) !== undefined);

  const { selection } = $derived(visit);
  /** How many findings are in each scope that is on offer. */
  const counts: Partial<Record<ExportScope, number>> = $derived({
    whole: visit.rows.length,
    ...(isFiltered(listState.view) && { filtered: listState.arranged?.rows.length ?? 0 }),
    ...(selection.keys.size > 0 && { selected: selection.keys.size }),
  });
  let chosenScope = $state<ExportScope>('whole');
  const scope = $derived(only ?? (chosenScope in counts ? chosenScope : 'whole'));
  let sarifCategory = $state(defaultCategory(visit.shareId));
  let menu: HTMLElement;

  function run(choice: ExportChoice): Promise<string | undefined> {
    return job.run({ choice, scope, sarifCategory }, stoppedBy);
  }

  onDestroy(job.task.cancel);

  /** Escape closes the menu when the focus is inside it, or on an expanded button such as the one that opened it. */
  function onkeydown({ key, target }: KeyboardEvent): void {
    if (key !== 'Escape' || !(target instanceof Element)) return;
    if (menu.contains(target) || target.matches('[aria-expanded=true]')) onclose();
  }
</script>

<svelte:window {onkeydown} />

{#snippet sarifOptions()}
  <Folded label={t.sarifOptions}>
    <label class="cluster">
      {t.category}
      <input class="field" spellcheck="false" maxlength="200" bind:value={sarifCategory} />
    </label>
    <p class="muted">{t.categoryHint}</p>
  </Folded>
{/snippet}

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
              onchange={() => (chosenScope = each)}
            />
            {t[each](counts[each] ?? 0)}
          </label>
        {/each}
      </div>
    {/if}
    {#if isOneFinding}
      <div class="cluster">
        <button class="button primary" onclick={singleClick(() => run('print'))}>
          {t.choices.print}
        </button>
        <button class="button primary" onclick={singleClick(() => run('json'))}>
          {messages(overview).saveCopy}
        </button>
        <CopyButton text={() => run('findingText')} label={t.copy} />
      </div>
      <p class="muted">{t.oneFinding}</p>
      <MaskSwitch />
      <Folded label={t.otherFormats}>
        <ExportFormats {run} without={['print', 'json']} />
        {@render sarifOptions()}
      </Folded>
      <ExportOutcome {job} oncancel={onclose} />
    {:else}
      <MaskSwitch />
      <ExportFormats {run} />
      <ExportOutcome {job} oncancel={onclose} />
      {@render sarifOptions()}
    {/if}
  {/if}
</section>

<style>
  section {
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
</style>
