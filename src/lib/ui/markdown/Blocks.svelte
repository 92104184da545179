<!-- Renders a parsed markdown tree. No string becomes HTML, so a finding's text can't inject markup. -->
<script lang="ts">
  import { headingLevels } from '$lib/core/markdown/headings.ts';
  import type { Block, Inline } from '$lib/core/markdown/tree.ts';
  import { visibleText } from '$lib/core/text/controls.ts';
  import type { Snippet } from 'svelte';

  interface Props {
    blocks: Block[];
    /** The HTML level of the text's shallowest heading. */
    level: number;
    labels: { image: string; table: string };
    /** `code` and `plain` get the raw text, so each must make control characters visible itself. */
    code: Snippet<[text: string, language: string | null]>;
    plain: Snippet<[text: string]>;
  }

  const { blocks, level, labels, code, plain }: Props = $props();
  const levels = $derived(headingLevels(blocks, level));
</script>

{#snippet inlines(nodes: Inline[])}
  {#each nodes as node, index (index)}
    {#if typeof node === 'string'}
      {visibleText(node)}
    {:else if node.type === 'break'}
      <br />
    {:else if node.type === 'code'}
      <code translate="no">{visibleText(node.text)}</code>
    {:else if node.type === 'image'}
      <img
        src={node.src}
        alt={visibleText(node.alt) || labels.image}
        title={node.title && visibleText(node.title)}
      />
    {:else if node.type === 'link'}
      <a
        href={node.href}
        title={node.title && visibleText(node.title)}
        target="_blank"
        rel="noopener noreferrer"
      >
        {node.image ? `[${labels.image}] ` : ''}{@render inlines(node.children)}
      </a>
    {:else}
      <svelte:element this={node.type}>{@render inlines(node.children)}</svelte:element>
    {/if}
  {/each}
{/snippet}

{#snippet table({ align, header, rows }: Block & { type: 'table' })}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
  <div class="scrolls" tabindex="0" role="group" aria-label={labels.table}>
    <table>
      <thead>
        <tr>
          {#each header as cell, column (column)}
            {#if cell.length > 0}
              <th scope="col" data-align={align[column]}>{@render inlines(cell)}</th>
            {:else}
              <td></td>
            {/if}
          {/each}
        </tr>
      </thead>
      {#if rows.length > 0}
        <tbody>
          {#each rows as row, index (index)}
            <tr>
              {#each row as cell, column (column)}
                <td data-align={align[column]}>{@render inlines(cell)}</td>
              {/each}
            </tr>
          {/each}
        </tbody>
      {/if}
    </table>
  </div>
{/snippet}

{#snippet items(list: Block & { type: 'list' })}
  {#each list.items as item, index (index)}
    <li>{@render flow(item, list.tight)}</li>
  {/each}
{/snippet}

{#snippet flow(nodes: Block[], tight: boolean)}
  {#each nodes as block, index (index)}
    {#if block.type === 'paragraph'}
      {#if tight && nodes[index - 1]?.type !== 'paragraph'}
        {@render inlines(block.children)}
      {:else}
        <p>{@render inlines(block.children)}</p>
      {/if}
    {:else if block.type === 'heading'}
      <svelte:element this={`h${levels.get(block) ?? level}`}>
        {@render inlines(block.children)}
      </svelte:element>
    {:else if block.type === 'code'}
      {@render code(block.text, block.language)}
    {:else if block.type === 'quote'}
      <blockquote>{@render flow(block.children, false)}</blockquote>
    {:else if block.type === 'list'}
      {#if block.start === null}
        <ul>{@render items(block)}</ul>
      {:else}
        <ol start={block.start === 1 ? undefined : block.start}>{@render items(block)}</ol>
      {/if}
    {:else if block.type === 'table'}
      {@render table(block)}
    {:else if block.type === 'rule'}
      <hr />
    {:else}
      {@render plain(block.text)}
    {/if}
  {/each}
{/snippet}

{@render flow(blocks, false)}
