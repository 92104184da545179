<!-- A chain as an SVG graph, which the reader can explore with the arrow keys and save as a file. -->
<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { getShareContext } from '$lib/app/context/share.ts';
  import { draw, type Arrow } from '$lib/core/chain/layout.ts';
  import { wrapLines } from '$lib/core/chain/lines.ts';
  import { stepToward, type Direction } from '$lib/core/chain/moves.ts';
  import { fileName } from '$lib/core/export/file-name.ts';
  import { chain as chainMessages } from '$lib/core/i18n/en/chain.ts';
  import { record } from '$lib/core/i18n/en/record.ts';
  import { terms } from '$lib/core/i18n/en/terms.ts';
  import { visibleText } from '$lib/core/text/controls.ts';
  import InAppNotice from '$lib/features/export/InAppNotice.svelte';
  import MaskSwitch from '$lib/features/export/MaskSwitch.svelte';
  import NewTabOffer from '$lib/features/export/NewTabOffer.svelte';
  import { download } from '$lib/ui/browser/download.ts';
  import { singleClick } from '$lib/ui/browser/single-click.ts';
  import { flushSync } from 'svelte';
  import { maskedTexts, svgFile, type GraphTexts } from './svg-file.ts';

  interface Props extends GraphTexts {
    /** The steps that are still on a route. Null if no step is to be shown as cut off. */
    liveSteps: ReadonlySet<number> | null;
    selected: number;
    select: (index: number) => void;
  }
  const { liveSteps, selected, select, ...unmasked }: Props = $props();
  /** The saved file is a copy of the SVG on the page, so `save` briefly renders the graph with masked text. */
  let masked = $state.raw<GraphTexts>();
  const { chain, title, titles } = $derived(masked ?? unmasked);
  const { visit } = getShareContext();
  const t = $derived(messages(chainMessages));
  const drawing = $derived(draw(chain, visibleText));
  const { width, height, boxes, arrows } = $derived(drawing);
  /** The step that is scrolled into view, and the graph's one tab stop. */
  const current = $derived(boxes[selected] ? selected : 0);
  const isCut = (index: number): boolean => liveSteps?.has(index) === false;
  const targetOf = ({ to, label }: Arrow): string =>
    `${chain.steps[to]?.number}${label ? ` (${label.text})` : ''}`;
  let svg: SVGSVGElement;
  let hasSaved = $state(false);

  /** The graph shrinks to fit its pane down to this scale, and then scrolls. */
  const minScale = 0.72;

  const directions = new Map<string, Direction>([
    ['ArrowDown', 'down'],
    ['ArrowUp', 'up'],
    ['ArrowRight', 'right'],
    ['ArrowLeft', 'left'],
  ]);

  function onkeydown(event: KeyboardEvent, index: number): void {
    if (event.key === 'Enter' || event.key === ' ') {
      select(index);
      event.preventDefault();
      return;
    }
    const direction = directions.get(event.key);
    // Alt or Cmd with an arrow is the browser's Back or Forward.
    if (!direction || event.altKey || event.metaKey) return;
    const next = stepToward(drawing, index, direction);
    svg.querySelector<SVGElement>(`[data-step="${next}"]`)?.focus();
    event.preventDefault();
  }

  /** Centres a step in the graph's pane. `scrollIntoView` would scroll the page too. */
  function centre(box: Element): void {
    const pane = box.closest('.pane');
    if (!pane) return;
    const [inner, outer] = [box.getBoundingClientRect(), pane.getBoundingClientRect()];
    pane.scrollLeft += inner.x + inner.width / 2 - (outer.x + outer.width / 2);
    pane.scrollTop += inner.y + inner.height / 2 - (outer.y + outer.height / 2);
  }

  async function save(): Promise<void> {
    masked = visit.masksSecrets ? await maskedTexts(unmasked, visit) : undefined;
    flushSync();
    download(svgFile(svg, title), fileName(title, new Date().toISOString(), 'svg'));
    masked = undefined;
    hasSaved = true;
  }
</script>

<!-- Attributes give the saved file its colours. On the page, the styles below override them. -->
<div class="card pane">
  <svg
    viewBox="0 0 {width} {height}"
    {width}
    {height}
    style:min-width="{width * minScale}px"
    role="group"
    aria-label={t.graphLabel}
    font-family="system-ui, sans-serif"
    font-size="13"
    bind:this={svg}
  >
    <defs>
      <marker
        id="head"
        viewBox="0 0 8 8"
        refX="8"
        refY="4"
        markerWidth="6"
        markerHeight="6"
        orient="auto"
      >
        <path class="head" d="M0 0 8 4 0 8z" fill="#566072" />
      </marker>
    </defs>
    {#each arrows as { from, to, path }, index (index)}
      <path
        class={['arrow', { near: from === selected || to === selected }]}
        d={path}
        fill="none"
        stroke="#566072"
        stroke-width="1.5"
        stroke-dasharray={isCut(from) || isCut(to) ? '2 5' : undefined}
        marker-end="url(#head)"
      />
    {/each}
    {#each arrows.flatMap(({ label }) => label ?? []) as { text, x, y, width, height, lines }, index (index)}
      <g class="label" transform="translate({x} {y})" font-size="11" text-anchor="middle">
        <title>{text}</title>
        <path d="M0 0H{width}V{height}H0z" fill="#fff" />
        {#each lines as line, row (row)}
          <text x={width / 2} y={13 + row * 14} fill="#566072">{line}</text>
        {/each}
      </g>
    {/each}
    {#each boxes as box, index (index)}
      {const step = $derived(chain.steps[index])}
      {const rank = $derived(visit.reporter.rowOf(step?.findingId ?? '')?.severity.rank)}
      {const note = $derived(isCut(index) ? t.cutOff : rank && messages(terms).ranks[rank])}
      {const needs = $derived(step?.needs && messages(record).needs[step.needs])}
      {const next = $derived(arrows.filter(({ from }) => from === index).map(targetOf))}
      {const notes = $derived([note, needs].filter(Boolean).join(', '))}
      <g
        transform="translate({box.x} {box.y})"
        role="button"
        tabindex={index === current ? 0 : -1}
        aria-pressed={index === selected}
        data-step={index}
        data-rank={rank}
        data-cut={isCut(index)}
        onclick={() => select(index)}
        onkeydown={(event) => onkeydown(event, index)}
        {@attach index === current && centre}
      >
        <title>{t.node(step?.number ?? '', titles[index] ?? '', notes, next)}</title>
        <rect
          width={box.width}
          height={box.height}
          rx="8"
          fill="#fff"
          stroke="#7d8798"
          stroke-dasharray={isCut(index) ? '4 4' : undefined}
        />
        <text class="note" x="10" y="18" font-size="11" font-weight="700" fill="#566072">
          {[step?.number, note].filter(Boolean).join(' · ')}
        </text>
        {#each wrapLines(titles[index] ?? '') as line, row (row)}
          <text x="10" y={36 + row * 17} fill="#1b2230">{line}</text>
        {/each}
        {#if needs}
          <text x="10" y={box.height - 10} font-size="11" font-weight="700" fill="#1b2230">
            {needs}
          </text>
        {/if}
      </g>
    {/each}
  </svg>
</div>
<p class="cluster spread screen-only">
  <span class="muted">{t.graphKeys}</span>
  <button class="button" onclick={singleClick(save)}>{t.saveSvg}</button>
</p>
{#if hasSaved}<MaskSwitch hasLink={false} /><InAppNotice /><NewTabOffer />{/if}

<style>
  .pane {
    overflow: auto;
    padding: 0.5rem;
  }
  svg {
    display: block;
    max-width: 100%;
    height: auto;
    margin-inline: auto;
  }
  [data-step] {
    outline: none;
    cursor: pointer;
  }
  rect {
    fill: var(--surface);
    stroke: var(--rank, var(--edge));
  }
  text {
    fill: var(--text);
  }
  .note {
    fill: var(--rank, var(--muted));
  }
  .label path {
    fill: var(--surface);
  }
  .label text {
    fill: var(--muted);
  }
  .head {
    fill: var(--edge);
  }
  .arrow {
    stroke: var(--edge);
  }
  .near {
    stroke: var(--accent);
  }
  [data-cut='true'] {
    --rank: var(--muted);
    --text: var(--muted);
  }
  [aria-pressed='true'] rect {
    fill: var(--tint);
    stroke: var(--accent);
    stroke-width: 2.5;
  }
  g:focus-visible rect {
    stroke: var(--text);
    stroke-width: 4;
  }
  @media screen {
    .pane {
      max-height: max(20rem, var(--view-height) - 9rem);
    }
  }
  @media (forced-colors: active) {
    svg {
      --surface: Canvas;
      --tint: Canvas;
      --text: CanvasText;
      --muted: CanvasText;
      --edge: CanvasText;
      --accent: Highlight;
    }
    g {
      --rank: CanvasText;
    }
  }
  @media print {
    svg {
      min-width: 0 !important;
      max-height: 22cm;
    }
  }
</style>
