<!-- The responses that a proof of concept compared, side by side, with how similar each pair is. -->
<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { similarityText, pairName, partyName } from '$lib/core/fields/wording.ts';
  import { record } from '$lib/core/i18n/en/record.ts';
  import type { ComparedResponses } from '$lib/core/model/finding.ts';
  import { visibleText } from '$lib/core/text/controls.ts';
  import PlainText from '$lib/ui/basics/PlainText.svelte';
  import Markdown from '$lib/ui/markdown/Markdown.svelte';
  import ProofBlock from './ProofBlock.svelte';

  const { comparison, about }: { comparison: ComparedResponses; about: string } = $props();
  const t = $derived(messages(record));

  const party = (who: string): string => visibleText(partyName(who, t));
</script>

{#if comparison.reasoning}<PlainText text={comparison.reasoning} />{/if}
{#if comparison.similarities.length > 0}
  <dl>
    {#each comparison.similarities as pair (pair.between)}
      <div class="cluster spread">
        <dt>{visibleText(pairName(pair.between, t))}</dt>
        <dd class={{ same: pair.aboveThreshold }}>{similarityText(pair, t)}</dd>
      </div>
    {/each}
  </dl>
{/if}
<div class="replies">
  {#each comparison.replies as { who, status, body } (who)}
    {const label = $derived(
      status === null ? party(who) : `${party(who)} · ${t.httpStatus} ${status}`,
    )}
    <ProofBlock {about} text={body ?? ''} {label} />
  {/each}
</div>
{#if comparison.page}<Markdown text={comparison.page} />{/if}

<style>
  .replies {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 13rem), 1fr));
    gap: 0.5rem;
    align-items: start;
  }
  dl {
    max-width: 36rem;
    font-size: var(--small);
  }
  dl > div {
    row-gap: 0;
    padding-block: 0.25rem;
    border-bottom: 1px solid var(--rule);
  }
  dd {
    margin-left: auto;
  }
  .same {
    font-weight: 650;
  }
</style>
