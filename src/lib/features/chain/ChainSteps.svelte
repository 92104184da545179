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
    /** The steps that are still on a route. Null if no step is to be shown as cut off. */
    liveSteps: ReadonlySet<number> | null;
    selected: number;
    select: (index: number) => void;
  }
  const { chain, titles, liveSteps, selected, select }: Props = $props();
  const t = $derived(messages(record));
  const chainText = $derived(messages(chainMessages));
  const stepsAtOnce = 500;
  let limit = $state(stepsAtOnce);

  const linksFrom = $derived.by(() => {
    const lists = chain.steps.map((): Link[] => []);
    for (const link of chain.links) lists[link.from]?.push(link);
    return lists;
  });
  /** Each step leads to the next, so its links need no mention. */
  const isInSequence = $derived(isSequence(chain));

  function targetOf({ to, label }: Link): string {
    const step = t.step(chain.steps[to]?.number ?? '');
    return label ? `${step} (${visibleText(label)})` : step;
  }

  /**
   * Scrolls the selected step into view. On a narrow screen the graph is below the list, so a step that was selected in
   * the graph is not scrolled to: that would take the reader away from the graph.
   */
  function showStep(item: HTMLElement): void {
    const isInGraph = document.activeElement?.closest('svg');
    if (!isInGraph || matchMedia('(min-width: 60rem)').matches) reveal(item);
  }
</script>

<ol class="bare steps">
  {#each chain.steps.slice(0, printing.now ? undefined : limit) as step, index (index)}
    {const links = $derived(linksFrom[index] ?? [])}
    {const isSelected = $derived(index === selected)}
    <li
      class="stack"
      data-selected={isSelected}
      data-cut={liveSteps?.has(index) === false}
      {@attach isSelected && showStep}
    >
      <span class="number">{step.number}</span>
      <h3 class="cluster">
        <button aria-pressed={isSelected} onclick={() => select(index)}>{titles[index]}</button>
        {#if step.needs}<span class="tag">{t.needs[step.needs]}</span>{/if}
        {#if liveSteps?.has(index) === false}<span class="tag good">{chainText.cutOff}</span>{/if}
      </h3>
      {#if step.description}<Markdown text={step.description} level={4} />{/if}
      {#each step.prerequisites as text, at (at)}
        <p class="muted">{t.prerequisites}{messages(terms).colon}{visibleText(text)}</p>
      {/each}
      {#if step.findingId !== null}<FindingLink id={step.findingId} />{/if}
      {#if !isInSequence && links.length > 0}
        <p class="muted">
          {t.leadsTo}{messages(terms).colon}{links.map(targetOf).join(', ')}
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
{#if chain.steps.length > limit}
  <button class="button" onclick={() => (limit += stepsAtOnce)}>
    {chainText.moreSteps(chain.steps.length - limit)}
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
