<script lang="ts" module>
  import { Lazy } from '$lib/app/lazy/lazy.svelte.ts';

  const highlighter = new Lazy(() => import('./highlight.ts'));
  /** A block with more lines or characters than these starts folded. */
  const openLines = 40;
  const openLength = 6000;
  /** A block with more characters or lines than these is rendered as plain text, with no element for each line. */
  const longestDecorated = 50_000;
  const maxLines = 2000;
  /** Folding could hide a marked or changed line that comes after this many lines. */
  const linesAlwaysVisible = 20;
  /** How many lines stay visible on each side of a marked line. */
  const contextLines = 2;
</script>

<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { text as textMessages } from '$lib/core/i18n/en/text.ts';
  import { visibleText } from '$lib/core/text/controls.ts';
  import { foldableLines } from '$lib/core/text/foldable-lines.ts';
  import { shortened } from '$lib/core/text/slices.ts';
  import CopyButton from '$lib/ui/basics/CopyButton.svelte';
  import LongText from '$lib/ui/basics/LongText.svelte';
  import PathText from '$lib/ui/basics/PathText.svelte';
  import { printing } from '$lib/ui/browser/printing.svelte.ts';
  import type { Snippet } from 'svelte';
  import { tokensByLine, withGutter } from './code-lines.ts';
  import { emphasised, type Emphasis } from './emphasis.ts';

  interface Props {
    text: string;
    label?: string | null;
    language?: string | null;
    /** For each line, its number or sign in the gutter. The gutter is never selected or copied. */
    gutter?: (string | number | null)[];
    roles?: ('marked' | 'added' | 'removed' | null)[];
    /** For each marked line, a label at its end, such as a step's number. */
    badges?: (string | undefined)[];
    /** What "Copy" gives, where that is not the text shown. */
    copied?: string;
    emphasis?: Emphasis;
    /** The block never folds, since the reader must read all of it before they use it. */
    isUnfolded?: boolean;
    /** Rendered instead of the label's text. */
    caption?: Snippet;
    /** Buttons beside Copy. */
    tools?: Snippet;
  }
  const { text, label, language, gutter, roles, badges, copied, ...otherProps }: Props = $props();
  const { emphasis, isUnfolded, caption, tools } = $derived(otherProps);
  const t = $derived(messages(textMessages));

  const lineCount = $derived(text.split('\n').length - Number(text.endsWith('\n')));
  const isHuge = $derived(text.length > longestDecorated || lineCount > maxLines);
  const lines = $derived.by(() => {
    if (isHuge) return [];
    const plain = tokensByLine(text);
    // Only `tokensByLine` names control characters and renders ANSI colours, so such a text is not highlighted.
    const hasNoControls = visibleText(text) === text;
    const highlighted =
      language && hasNoControls ? highlighter.current?.highlighted(text, language) : null;
    const tokenLines = highlighted ?? plain;
    return emphasis ? emphasised(tokenLines, emphasis) : tokenLines;
  });
  /** The indices of the lines that are far from every marked line. Each run of them folds into one "⋯". */
  const farLines = $derived(
    isHuge ? new Set() : foldableLines(roles?.map((role) => role === 'marked') ?? [], contextLines),
  );
  /** Whether the block folds by hiding its end. A block with far lines hides those instead. */
  const isLong = $derived.by(() => {
    if (isHuge) return true;
    if (farLines.size > 0) return false;
    const isOverLimit = lineCount > openLines || text.length > openLength;
    return isOverLimit && !roles?.slice(linesAlwaysVisible).some(Boolean);
  });
  const gutterWidth = $derived(
    gutter?.reduce((most: number, mark) => Math.max(most, `${mark ?? ''}`.length), 0),
  );
  let unfolded = $state(false);
  const isOpen = $derived(unfolded || isUnfolded || printing.now);
  const isFolded = $derived(isLong && !isOpen);
  const isHidden = (index: number): boolean => !isOpen && farLines.has(index);
</script>

{#snippet tokens(spans: (typeof lines)[number])}
  {#each spans as span, at (at)}
    {#if span.appearance || span.bold}
      <span data-look={span.appearance} class={{ bold: span.bold }}>{span.text}</span>
    {:else}
      {span.text}
    {/if}
  {/each}
{/snippet}

{#snippet line(spans: (typeof lines)[number], index: number)}
  {const [role, number, badge] = $derived([roles?.[index], gutter?.[index], badges?.[index]])}
  {#if role === 'marked'}
    <mark class="line" data-gutter={number} data-badge={badge}>{@render tokens(spans)}</mark>
  {:else if role === 'added'}
    <ins class="line" data-gutter={number}>{@render tokens(spans)}</ins>
  {:else if role === 'removed'}
    <del class="line" data-gutter={number}>{@render tokens(spans)}</del>
  {:else}
    <span class="line" data-gutter={number}>{@render tokens(spans)}</span>
  {/if}
{/snippet}

<figure>
  <figcaption class={['cluster spread', { 'screen-only': !label }]}>
    <span class="muted">
      {#if caption}{@render caption()}{:else}<PathText text={label ?? language ?? ''} />{/if}
    </span>
    {@render tools?.()}
    <CopyButton text={() => copied ?? text} what={label ?? undefined} quiet />
  </figcaption>
  <!-- prettier-ignore -->
  <pre translate="no" class={{ folded: isFolded }} style:--margin="{gutterWidth && !isHuge ? gutterWidth + 2 : 0}ch"><code>{#if isHuge}<span class="line"><LongText text={withGutter(isFolded ? shortened(text, openLength) : text, gutter)} /></span>{/if}{#each isFolded ? lines.slice(0, openLines) : lines as spans, index (index)}{#if !isHidden(index)}{@render line(spans, index)}{:else if !isHidden(index - 1)}<span class="line gap" data-gutter="⋯"></span>{/if}{/each}</code></pre>
  {#if !isUnfolded && (isLong || farLines.size > 0)}
    <button class="button quiet" aria-expanded={unfolded} onclick={() => (unfolded = !unfolded)}>
      {unfolded ? t.showLess : t.showLines(lineCount)}
    </button>
  {/if}
</figure>

<style>
  figure {
    overflow: hidden;
    border: 1px solid var(--rule);
    border-radius: var(--radius);
    background: var(--surface);
  }
  figcaption {
    column-gap: 0;
    padding: 0.1rem 0.3rem 0.1rem 0.75rem;
    border-bottom: 1px solid var(--rule);
  }
  figcaption > span {
    flex: 1;
  }
  pre {
    padding-block: 0.5rem;
    background: var(--sunken);
    font-size: 0.8125rem;
    tab-size: 4;
    white-space: pre-wrap;
  }
  code {
    font-size: inherit;
  }
  figure > button {
    width: 100%;
  }
  .line {
    display: block;
    position: relative;
    min-height: 1.55em;
    padding: 0 0.75rem 0 calc(0.75rem + var(--margin));
    text-decoration: none;
  }
  .line[data-gutter]::before {
    content: attr(data-gutter);
    position: absolute;
    left: 0.75rem;
    width: calc(var(--margin) - 2ch);
    color: var(--muted);
    text-align: right;
    white-space: pre;
  }
  .line[data-badge] {
    padding-right: 3.75rem;
  }
  .line[data-badge]::after {
    content: attr(data-badge);
    position: absolute;
    top: 0.1em;
    right: 0.5rem;
    overflow: hidden;
    max-width: 3rem;
    padding: 0 0.45em;
    border-radius: 1em;
    background: var(--text);
    color: var(--surface);
    font:
      650 0.75rem/1.45 system-ui,
      sans-serif;
    text-overflow: ellipsis;
    white-space: nowrap;
    print-color-adjust: exact;
  }
  .gap {
    background: linear-gradient(var(--rule), var(--rule)) right center /
      calc(100% - var(--margin) - 0.75rem) 1px no-repeat;
  }
  mark.line {
    box-shadow: inset 3px 0 var(--medium);
  }
  ins.line {
    background: var(--good-surface);
  }
  del.line {
    background: var(--bad-surface);
  }
  .bold {
    font-weight: 700;
  }
  [data-look='keyword'],
  [data-look='magenta'] {
    color: var(--violet);
  }
  [data-look='string'],
  [data-look='green'] {
    color: var(--good);
  }
  [data-look='class'],
  [data-look='entity'],
  [data-look='blue'],
  [data-look='cyan'] {
    color: var(--low);
  }
  [data-look='comment'],
  [data-look='grey'] {
    color: var(--muted);
  }
  [data-look='red'] {
    color: var(--critical);
  }
  [data-look='yellow'] {
    color: var(--medium);
  }
  [data-look='fold'] {
    background: var(--rule);
    color: var(--text);
    font-style: italic;
  }
  [data-look='replace'] {
    background: var(--highlight);
    text-decoration: underline var(--medium) 2px;
  }
  [data-look='control'] {
    padding: 0 0.2em;
    border: 1px solid;
    border-radius: 0.2rem;
    color: var(--critical);
  }
  @media screen {
    .folded {
      max-height: 38rem;
      overflow: hidden;
    }
  }
  @media print {
    figure {
      overflow: visible;
    }
  }
</style>
