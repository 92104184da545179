<script lang="ts">
  import { record } from '$lib/i18n/en/record.ts';
  import { inWords } from '$lib/i18n/formats.ts';
  import { visibleText } from '$lib/markdown/controls.ts';
  import type { Comparison } from '$lib/model/finding.ts';
  import CodeBlock from '$lib/ui/CodeBlock.svelte';
  import { words } from '$lib/ui/look.svelte.ts';
  import Markdown from '$lib/ui/Markdown.svelte';
  import PlainText from '$lib/ui/PlainText.svelte';

  const { comparison }: { comparison: Comparison } = $props();
  const t = $derived(words(record));

  function party(who: string): string {
    const known = Object.entries(t.parties).find(([key]) => key === who.toLowerCase());
    return known?.[1] ?? visibleText(inWords(who));
  }

  function pair(between: string): string {
    const [one, other, third] = between.split(/Vs(?=[A-Z])|_vs_/);
    return one && other && !third ? t.versus(party(one), party(other)) : party(between);
  }
</script>

<h3>{t.responses}</h3>
<div class="replies">
  {#each comparison.replies as { who, status, body } (who)}
    {const label = $derived(
      status === null ? party(who) : `${party(who)} · ${t.httpStatus} ${status}`,
    )}
    <CodeBlock text={body ?? ''} {label} />
  {/each}
</div>
{#if comparison.similarities.length > 0}
  <h3>{t.similarity}</h3>
  <dl>
    {#each comparison.similarities as { between, similarity, aboveThreshold } (between)}
      <div class="cluster spread">
        <dt>{pair(between)}</dt>
        <dd class="cluster">
          {#if aboveThreshold !== null}
            <span class={['muted', { above: aboveThreshold }]}>
              {aboveThreshold ? t.aboveThreshold : t.belowThreshold}
            </span>
          {/if}
          <strong>{similarity}</strong>
        </dd>
      </div>
    {/each}
  </dl>
{/if}
{#if comparison.reasoning}
  <h3>{t.reasoning}</h3>
  <PlainText text={comparison.reasoning} />
{/if}
{#if comparison.page}<Markdown text={comparison.page} />{/if}

<style>
  h3 {
    margin-top: 0.5rem;
  }
  .replies {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 13rem), 1fr));
    gap: 0.5rem;
    align-items: start;
  }
  dl {
    max-width: 36rem;
  }
  dl > div {
    row-gap: 0;
    padding-block: 0.25rem;
    border-bottom: 1px solid var(--rule);
  }
  dd {
    margin-left: auto;
  }
  strong {
    min-width: 4ch;
    text-align: right;
  }
  .above {
    color: var(--critical);
    font-weight: 600;
  }
</style>
