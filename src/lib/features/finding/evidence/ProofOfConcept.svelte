<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { record } from '$lib/core/i18n/en/record.ts';
  import type { Proof } from '$lib/core/model/finding.ts';
  import { scriptLanguage } from '$lib/ui/code/code-lines.ts';
  import CodeBlock from '$lib/ui/code/CodeBlock.svelte';
  import ResponseComparison from './ResponseComparison.svelte';

  const { proof }: { proof: Proof } = $props();
  const t = $derived(messages(record));
  const inputs = $derived([
    { label: t.script, text: proof.script },
    { label: t.requestHeaders, text: proof.request?.headers },
    { label: t.requestBody, text: proof.request?.body },
  ]);
</script>

{#each inputs as { label, text }, index (index)}
  {#if text}<CodeBlock {text} {label} language={scriptLanguage(text)} />{/if}
{/each}
{#if proof.output}<CodeBlock text={proof.output} label={t.output} />{/if}
{#if proof.comparison}<ResponseComparison comparison={proof.comparison} />{/if}
