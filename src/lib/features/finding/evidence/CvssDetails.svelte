<!-- Explains a CVSS vector's metrics. If the vector gives a different score from the finding's, both are shown. -->
<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { describeMetrics } from '$lib/core/cvss/describe.ts';
  import { differingScore, explainVector } from '$lib/core/cvss/explain.ts';
  import { cvss } from '$lib/core/i18n/en/cvss.ts';
  import { finding } from '$lib/core/i18n/en/finding.ts';
  import { record } from '$lib/core/i18n/en/record.ts';

  const { vector, score }: { vector: string; score: number | null } = $props();
  const t = $derived(messages(finding));
  const explained = $derived(explainVector(vector));
  const differing = $derived(differingScore(vector, score));
</script>

{#if differing !== null}
  <p class="notice">
    <strong>{messages(record).fields.score} {score}</strong> · {messages(record).scoreDiffers(
      differing.toFixed(1),
    )}
  </p>
{:else if explained && explained.score !== null}
  <p class="muted">{t.baseScore(explained.version, explained.score.toFixed(1))}</p>
{:else}
  <p class="muted">{t.badVector}</p>
{/if}
{#if explained}
  <dl class="tiles">
    {#each describeMetrics(explained, messages(cvss)) as { name, meaning }, index (index)}
      <div>
        <dt class="muted">{name}</dt>
        <dd>{meaning}</dd>
      </div>
    {/each}
  </dl>
{/if}

<style>
  dl {
    --tile: 16rem;
    gap: 0.6rem 1.5rem;
  }
</style>
