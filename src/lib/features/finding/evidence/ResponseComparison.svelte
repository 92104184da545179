<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { pairName, partyName } from '$lib/core/fields/wording.ts';
  import { record } from '$lib/core/i18n/en/record.ts';
  import type { ComparedResponses } from '$lib/core/model/finding.ts';
  import { visibleText } from '$lib/core/text/controls.ts';
  import PlainText from '$lib/ui/basics/PlainText.svelte';
  import CodeBlock from '$lib/ui/code/CodeBlock.svelte';
  import Markdown from '$lib/ui/markdown/Markdown.svelte';

  const { comparison }: { comparison: ComparedResponses } = $props();
  const t = $derived(messages(record));

  const party = (who: string): string => visibleText(partyName(who, t));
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
        <dt>{visibleText(pairName(between, t))}</dt>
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
