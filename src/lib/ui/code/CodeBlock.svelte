<script lang="ts" module>
  import { Lazy } from '$lib/app/lazy/lazy.svelte.ts';

  const highlighter = new Lazy(() => import('./highlight.ts'));
  const foldedLines = 30;
  /** Past either of these a block is one text, with no element for each line or token. */
  const longestDecorated = 50_000;
  const maxLines = 2000;
</script>

<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { text as textMessages } from '$lib/core/i18n/en/text.ts';
  import { visibleText } from '$lib/core/text/controls.ts';
  import CopyButton from '$lib/ui/basics/CopyButton.svelte';
  import PathText from '$lib/ui/basics/PathText.svelte';
  import { tokensByLine, withMargin } from './code-lines.ts';

  interface Props {
    text: string;
    label?: string | null;
    language?: string | null;
    /** What stands in the margin of each line. It is never selected or copied. */
    gutter?: (string | number | null)[];
    roles?: ('marked' | 'added' | 'removed' | null)[];
    /** What "Copy" gives, where that is not the text shown. */
    copied?: string;
  }
  const { text, label, language, gutter, roles, copied }: Props = $props();
  const t = $derived(messages(textMessages));

  const lineCount = $derived(text.split('\n').length - Number(text.endsWith('\n')));
  const isHuge = $derived(text.length > longestDecorated || lineCount > maxLines);
  const lines = $derived.by(() => {
    if (isHuge) return [[{ text: visibleText(withMargin(text, gutter)) }]];
    const plain = tokensByLine(text);
    const isOrdinary = visibleText(text) === text;
    return (language && isOrdinary && highlighter.current?.highlighted(text, language)) || plain;
  });
  const isLong = $derived(
    (lineCount > foldedLines + 10 || text.length > 6000) && !roles?.slice(20).some(Boolean),
  );
  const margin = $derived(
    gutter?.reduce((most: number, mark) => Math.max(most, `${mark ?? ''}`.length), 0),
  );
  let unfolded = $state(false);
</script>

<figure>
  <figcaption class={['cluster spread', { 'screen-only': !label }]}>
    <span class="muted"><PathText text={label ?? language ?? ''} /></span>
    <CopyButton text={() => copied ?? text} what={label ?? undefined} quiet />
  </figcaption>
  <!-- prettier-ignore -->
  <pre class={{ folded: isLong && !unfolded }} style:--margin="{margin && !isHuge ? margin + 2 : 0}ch"><code>{#each lines as spans, index (index)}<svelte:element this={{ marked: 'mark', added: 'ins', removed: 'del', none: 'span' }[(!isHuge && roles?.[index]) || 'none']} class="line" data-gutter={isHuge ? null : gutter?.[index]}>{#each spans as span, at (at)}{#if span.appearance || span.bold}<span data-look={span.appearance} class={{ bold: span.bold }}>{span.text}</span>{:else}{span.text}{/if}{/each}</svelte:element>{/each}</code></pre>
  {#if isLong}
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
  button {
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
