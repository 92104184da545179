<script lang="ts">
  import { differingScore, explainVector } from '$lib/cvss/explain.ts';
  import { describeMetrics } from '$lib/cvss/words.ts';
  import { cvss } from '$lib/i18n/en/cvss.ts';
  import { finding } from '$lib/i18n/en/finding.ts';
  import { record } from '$lib/i18n/en/record.ts';
  import { words } from '$lib/ui/look.svelte.ts';

  const { vector, score }: { vector: string; score: number | null } = $props();
  const t = $derived(words(finding));
  const explained = $derived(explainVector(vector));
  const differing = $derived(differingScore(vector, score));
</script>

{#if differing !== null}
  <p class="notice">
    <strong>{words(record).score} {score}</strong> · {words(record).scoreDiffers(
      differing.toFixed(1),
    )}
  </p>
{:else if explained && explained.score !== null}
  <p class="muted">{t.baseScore(explained.version, explained.score.toFixed(1))}</p>
{:else}
  <p class="muted">{t.badVector}</p>
{/if}
{#if explained}
  <dl>
    {#each describeMetrics(explained, words(cvss)) as { name, meaning }, index (index)}
      <div>
        <dt class="muted">{name}</dt>
        <dd>{meaning}</dd>
      </div>
    {/each}
  </dl>
{/if}

<style>
  dl {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 16rem), 1fr));
    gap: 0.6rem 1.5rem;
  }
</style>
