<!-- A finding's data flow, from source to sink. Each code listing shows once, below the steps that are in it. -->
<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { record } from '$lib/core/i18n/en/record.ts';
  import { placeText, type FlowStep, type Snippet } from '$lib/core/model/finding.ts';
  import type { FlowBlock } from '$lib/core/listings/flow-listings.ts';
  import { codeOf } from '$lib/core/listings/listings.ts';
  import { splitPath } from '$lib/core/text/paths.ts';
  import CodeLink from '$lib/features/navigation/CodeLink.svelte';
  import PathText from '$lib/ui/basics/PathText.svelte';
  import PlainText from '$lib/ui/basics/PlainText.svelte';
  import ShowMore from '$lib/ui/basics/ShowMore.svelte';
  import { printing } from '$lib/ui/browser/printing.svelte.ts';
  import { fileLanguage } from '$lib/ui/code/code-lines.ts';
  import CodeBlock from '$lib/ui/code/CodeBlock.svelte';
  import SnippetBlock from './SnippetBlock.svelte';

  const { blocks, language }: { blocks: FlowBlock[]; language: string | null } = $props();
  const t = $derived(messages(record));

  const firstSteps = 50;
  let more = $state(0);
  const limit = $derived(printing.now ? Infinity : firstSteps + more);
  const shown = $derived(
    blocks
      .map(({ listing, steps }) => ({
        listing,
        steps: steps.filter(({ number }) => number <= limit),
      }))
      .filter(({ steps }) => steps.length > 0),
  );
  const stepCount = $derived(blocks.reduce((sum, { steps }) => sum + steps.length, 0));

  const withoutSpaces = (code: string): string => code.replace(/\s+/g, '');

  /** A step's own code, or null if the listing below the step already contains that code. */
  function codeBeside({ code }: FlowStep, listing: Snippet | null): string | null {
    if (!code) return null;
    const isInListing = listing && withoutSpaces(codeOf(listing)).includes(withoutSpaces(code));
    return isInListing ? null : code;
  }
</script>

{#each shown as { listing, steps }, index (index)}
  <div class="stack block">
    <ol class="bare stack">
      {#each steps as step (step.number)}
        {const { number, role, method, message, line } = $derived(step)}
        {const code = $derived(codeBeside(step, listing))}
        {const isOneLine = $derived(line !== null && !code?.trim().includes('\n'))}
        {const where = $derived(listing ? splitPath(placeText(step))[1] : placeText(step))}
        <li value={number} tabindex="-1">
          <span class="number">{number}</span>
          <div class="stack">
            <p class="cluster">
              <strong>{t.roles[role]}</strong>
              {#if method}<code translate="no"><PathText text={method} /></code>{/if}
              <span class="muted">
                <CodeLink place={step}>
                  <code translate="no"><PathText text={where} /></code>
                </CodeLink>
              </span>
            </p>
            {#if message && message !== placeText(step)}<PlainText text={message} />{/if}
            {#if code}
              <CodeBlock
                text={code}
                language={fileLanguage(step.file) ?? language}
                gutter={isOneLine ? [line] : undefined}
                roles={isOneLine ? ['marked'] : undefined}
              />
            {/if}
          </div>
        </li>
      {/each}
    </ol>
    {#if listing}
      <SnippetBlock
        snippet={listing}
        places={steps}
        {language}
        label={steps[0]?.file ?? undefined}
      />
    {/if}
  </div>
{/each}
<ShowMore left={stepCount - limit} bind:more />

<style>
  .block,
  ol {
    gap: 0.4rem;
  }
  .block + .block {
    margin-top: 0.5rem;
  }
  li {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 0.5rem;
    align-items: baseline;
    font-size: var(--small);
  }
  li .stack,
  li .cluster {
    gap: 0 0.5rem;
  }
  li .cluster {
    align-items: baseline;
  }
  .number {
    padding: 0 0.45em;
    border-radius: 1em;
    background: var(--text);
    color: var(--surface);
    font-size: 0.75rem;
    font-weight: 650;
    white-space: nowrap;
    print-color-adjust: exact;
  }
</style>
