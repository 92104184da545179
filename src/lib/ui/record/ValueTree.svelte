<!-- Shows any JSON value as nested lists or a table, such as a field that the viewer doesn't know. -->
<script lang="ts">
  import '$lib/ui/styles/tables.css';
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { keyLabel, translatedValue } from '$lib/core/fields/wording.ts';
  import { record } from '$lib/core/i18n/en/record.ts';
  import { text as textMessages } from '$lib/core/i18n/en/text.ts';
  import { unpackJson } from '$lib/core/json/parse.ts';
  import { isObject, type Json, type JsonObject } from '$lib/core/json/json.ts';
  import { visibleText } from '$lib/core/text/controls.ts';
  import { imageIn } from '$lib/core/text/images.ts';
  import { safeAddress } from '$lib/core/text/links.ts';
  import ExternalLink from '$lib/ui/basics/ExternalLink.svelte';
  import Folded from '$lib/ui/basics/Folded.svelte';
  import CodeBlock from '$lib/ui/code/CodeBlock.svelte';
  import Screenshot from './Screenshot.svelte';
  import ValueTree from './ValueTree.svelte';

  /** A value with more entries, or nested deeper, is shown as JSON text, which is cheap to render. */
  const maxEntries = 200;
  const maxDepth = 5;
  /** A nested value with more entries, or a longer text, starts folded. */
  const maxOpenEntries = 12;
  const longestOpenText = 400;
  const foldLabelLength = 80;
  const maxColumns = 6;

  const { value: given, depth = 0 }: { value: Json; depth?: number } = $props();
  const t = $derived(messages(textMessages));
  const names = $derived(messages(record));
  const value = $derived(unpackJson(given));
  const size = $derived(typeof value === 'object' && value ? Object.keys(value).length : 0);

  /** A list of flat records with a few keys between them reads best as a table. */
  const table = $derived.by(() => {
    if (!Array.isArray(value) || size < 2 || size > maxEntries) return null;
    const isFlat = (item: Json): item is JsonObject =>
      isObject(item) && Object.values(item).every((cell) => !cell || typeof cell !== 'object');
    if (!value.every(isFlat)) return null;
    const columns = [...new Set(value.flatMap(Object.keys))];
    return columns.length > 0 && columns.length <= maxColumns ? { columns, rows: value } : null;
  });
</script>

{#snippet entries()}
  {#if table}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
    <div class="scrolls" tabindex="0" role="group" aria-label={t.table}>
      <table>
        <thead>
          <tr>
            {#each table.columns as column (column)}<th>
                {visibleText(keyLabel(column, names))}
              </th>{/each}
          </tr>
        </thead>
        <tbody>
          {#each table.rows as row, index (index)}
            <tr>
              {#each table.columns as column (column)}
                <td>
                  {#if Object.hasOwn(row, column)}
                    <ValueTree
                      value={translatedValue(column, row[column] ?? null, names)}
                      depth={maxDepth}
                    />
                  {/if}
                </td>
              {/each}
            </tr>
          {/each}
        </tbody>
      </table>
    </div>
  {:else if Array.isArray(value)}
    <ul>
      {#each value as item, index (index)}<li>
          <ValueTree value={item} depth={depth + 1} />
        </li>{/each}
    </ul>
  {:else if isObject(value)}
    <dl class={{ nested: depth > 0 }}>
      {#each Object.entries(value) as [key, child] (key)}
        <dt class="muted">{visibleText(keyLabel(key, names))}</dt>
        <dd><ValueTree value={translatedValue(key, child, names)} depth={depth + 1} /></dd>
      {/each}
    </dl>
  {/if}
{/snippet}

{#if size > maxEntries || (size > 0 && depth >= maxDepth)}
  <Folded label={t.items(size)}><CodeBlock text={JSON.stringify(value, null, 1)} /></Folded>
{:else if size > maxOpenEntries && depth > 0}
  <Folded label={t.items(size)}>{@render entries()}</Folded>
{:else if size > 0}
  {@render entries()}
{:else if typeof value === 'object' || value === ''}
  <span class="muted">{t.empty}</span>
{:else}
  {const text = $derived(String(value))}
  {const href = $derived(/\s/.test(text) ? null : safeAddress(text))}
  {const src = $derived(imageIn(text))}
  {#if src}
    <Screenshot {src} caption={null} />
  {:else if text.length > longestOpenText}
    <Folded label="{visibleText(text.slice(0, foldLabelLength))}…"><CodeBlock {text} /></Folded>
  {:else if href}
    <ExternalLink {href}>{text}</ExternalLink>
  {:else}
    <span class="plain">{visibleText(text)}</span>
  {/if}
{/if}

<style>
  li + li {
    margin-top: 0.25rem;
  }
  dd:not(:last-child) {
    margin-bottom: 0.5rem;
  }
  .nested {
    padding-left: 0.75rem;
    border-left: 2px solid var(--rule);
  }
  @media (min-width: 40rem) {
    dl:not(.nested) {
      display: grid;
      grid-template-columns: fit-content(12rem) 1fr;
      column-gap: 1.5rem;
      align-items: baseline;
    }
  }
</style>
