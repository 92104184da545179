<!-- What happened, and then how it was done. -->
<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { record } from '$lib/core/i18n/en/record.ts';
  import type { Proof } from '$lib/core/model/finding.ts';
  import { scriptLanguage } from '$lib/ui/code/code-lines.ts';
  import ProofBlock from './ProofBlock.svelte';
  import ResponseComparison from './ResponseComparison.svelte';

  const { proof }: { proof: Proof } = $props();
  const t = $derived(messages(record));
  const inputs = $derived([
    { label: t.script, text: proof.script },
    { label: t.requestHeaders, text: proof.request?.headers },
    { label: t.requestBody, text: proof.request?.body },
  ]);
</script>

{#if proof.output}<ProofBlock text={proof.output} label={t.output} />{/if}
{#if proof.comparison}<ResponseComparison comparison={proof.comparison} />{/if}
{#each inputs as { label, text }, index (index)}
  {#if text}<ProofBlock {text} {label} language={scriptLanguage(text)} />{/if}
{/each}
