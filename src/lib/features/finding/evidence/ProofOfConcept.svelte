<!-- A proof of concept: first its result, and then the script or request that produced it. -->
<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { record } from '$lib/core/i18n/en/record.ts';
  import type { Finding, Proof } from '$lib/core/model/finding.ts';
  import { scriptLanguage } from '$lib/ui/code/code-lines.ts';
  import ProofBlock from './ProofBlock.svelte';
  import ResponseComparison from './ResponseComparison.svelte';

  const { proof, finding }: { proof: Proof; finding: Finding } = $props();
  const about = $derived([finding.title, finding.category, finding.description].join(' '));
  const t = $derived(messages(record));
  const inputs = $derived([
    { label: t.script, text: proof.script },
    { label: t.requestHeaders, text: proof.request?.headers },
    { label: t.requestBody, text: proof.request?.body },
  ]);
</script>

{#if proof.output}<ProofBlock {about} text={proof.output} label={t.output} />{/if}
{#if proof.comparison}<ResponseComparison {about} comparison={proof.comparison} />{/if}
{#each inputs as { label, text }, index (index)}
  {#if text}<ProofBlock {about} {text} {label} language={scriptLanguage(text)} />{/if}
{/each}
