<script lang="ts">
  import '$lib/ui/styles/steps.css';
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { reveal } from '$lib/app/frame/view.ts';
  import { chain as chainMessages } from '$lib/core/i18n/en/chain.ts';
  import { record } from '$lib/core/i18n/en/record.ts';
  import { terms } from '$lib/core/i18n/en/terms.ts';
  import { isSequence, type Chain, type Link } from '$lib/core/model/chain.ts';
  import { visibleText } from '$lib/core/text/controls.ts';
  import FindingLink from '$lib/features/navigation/FindingLink.svelte';
  import Folded from '$lib/ui/basics/Folded.svelte';
  import { printing } from '$lib/ui/browser/printing.svelte.ts';
  import Markdown from '$lib/ui/markdown/Markdown.svelte';
  import ValueTree from '$lib/ui/record/ValueTree.svelte';

  interface Props {
    chain: Chain;
    titles: string[];
    live: ReadonlySet<number> | null;
    selected: number;
    select: (index: number) => void;
  }
  const { chain, titles, live, selected, select }: Props = $props();
  const t = $derived(messages(record));
  const own = $derived(messages(chainMessages));
  const stepsAtOnce = 500;
  let most = $state(stepsAtOnce);

  const linksFrom = $derived.by(() => {
    const lists = chain.steps.map((): Link[] => []);
    for (const link of chain.links) lists[link.from]?.push(link);
    return lists;
  });
  const isPlain = $derived(isSequence(chain));

  /** Beside the graph, the selected step comes into view. Under it, the reader's place is kept. */
  function showStep(item: HTMLElement): void {
    const isInGraph = document.activeElement?.closest('svg');
    if (!isInGraph || matchMedia('(min-width: 60rem)').matches) reveal(item);
  }
</script>

<ol class="bare steps">
  {#each chain.steps.slice(0, printing.now ? undefined : most) as step, index (index)}
    {const links = $derived(linksFrom[index] ?? [])}
    {const isSelected = $derived(index === selected)}
    <li
      class="stack"
      data-selected={isSelected}
      data-cut={live?.has(index) === false}
      {@attach isSelected && showStep}
    >
      <span class="number">{step.number}</span>
      <h3 class="cluster">
        <button aria-pressed={isSelected} onclick={() => select(index)}>{titles[index]}</button>
        {#if step.needs}<span class="tag">{t.needs[step.needs]}</span>{/if}
        {#if live?.has(index) === false}<span class="tag good">{own.cutOff}</span>{/if}
      </h3>
      {#if step.description}<Markdown text={step.description} level={4} />{/if}
      {#each step.prerequisites as text, at (at)}
        <p class="muted">{t.prerequisites}{messages(terms).colon}{visibleText(text)}</p>
      {/each}
      {#if step.findingId !== null}<FindingLink id={step.findingId} />{/if}
      {#if !isPlain && links.length > 0}
        <p class="muted">
          {t.leadsTo}{messages(terms).colon}{links
            .map(
              ({ to, label }) =>
                `${t.step(chain.steps[to]?.number ?? '')}${label ? ` (${visibleText(label)})` : ''}`,
            )
            .join(', ')}
        </p>
      {/if}
      {#if Object.keys(step.other).length > 0}
        <div class="muted">
          <Folded label={messages(terms).otherDetails}><ValueTree value={step.other} /></Folded>
        </div>
      {/if}
    </li>
  {/each}
</ol>
{#if chain.steps.length > most}
  <button class="button" onclick={() => (most += stepsAtOnce)}>
    {own.moreSteps(chain.steps.length - most)}
  </button>
{/if}

<style>
  li {
    scroll-margin: 1rem;
  }
  h3 button {
    min-height: var(--control, 1.5rem);
    padding: 0;
    border: 0;
    background: none;
    color: inherit;
    font: inherit;
    text-align: left;
    cursor: pointer;
  }
  h3 button:hover,
  [aria-pressed='true'] {
    color: var(--accent);
    text-decoration: underline;
  }
  [data-selected='true'] .number {
    border-color: var(--accent);
    background: var(--accent);
    color: var(--on-accent);
    box-shadow: 0 0 0 4px var(--tint);
  }
  [data-cut='true'] .number {
    border-style: dashed;
  }
</style>
