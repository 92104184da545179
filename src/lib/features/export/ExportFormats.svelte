<!-- A card for each thing that Export can make. -->
<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { exportMessages } from '$lib/core/i18n/en/export-menu.ts';
  import { ownKeys } from '$lib/core/json/json.ts';
  import CopyButton from '$lib/ui/basics/CopyButton.svelte';
  import { singleClick } from '$lib/ui/browser/single-click.ts';
  import type { ExportChoice } from './outputs.ts';

  interface Props {
    run: (choice: ExportChoice) => Promise<string | undefined>;
    /** Choices to leave out, because the menu offers them elsewhere. */
    without?: ExportChoice[];
  }
  const { run, without = [] }: Props = $props();
  const id = $props.id();
  const t = $derived(messages(exportMessages));
  /** The choice that the main button of each purpose's card makes. */
  const mainChoices = {
    summary: 'summary',
    pdf: 'print',
    spreadsheet: 'csv',
    tickets: 'tracker',
  } as const;
</script>

<ul class="bare tiles">
  {#each ownKeys(mainChoices).filter((each) => !without.includes(mainChoices[each])) as purpose (purpose)}
    <li class="card purpose">
      <p id="{id}-{purpose}">
        <strong>{t.purposes[purpose].name}</strong>
        <span class="muted">{t.purposes[purpose].hint}</span>
      </p>
      <div class="cluster">
        <button
          class="button primary"
          aria-describedby="{id}-{purpose}"
          onclick={singleClick(() => run(mainChoices[purpose]))}
        >
          {t.choices[mainChoices[purpose]]}
        </button>
        {#if purpose === 'summary'}
          <CopyButton text={() => run('summaryText')} label={t.copySummary} />
        {:else if purpose === 'tickets'}
          <CopyButton text={() => run('tickets')} label={t.copyTickets} />
        {/if}
      </div>
    </li>
  {/each}
  {#each ownKeys(t.hints).filter((each) => !without.includes(each)) as format (format)}
    <li class="card format">
      <button aria-describedby="{id}-{format}" onclick={singleClick(() => run(format))}>
        {t.choices[format]}
      </button>
      <p id="{id}-{format}" class="muted">{t.hints[format]}</p>
    </li>
  {/each}
</ul>

<style>
  ul {
    --tile: 15rem;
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
