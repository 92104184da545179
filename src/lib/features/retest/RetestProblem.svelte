<!-- Why a retest failed. A problem with no `link` is about the open share, which could not be read again. -->
<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import type { RetestJob } from '$lib/app/retest/retest.svelte.ts';
  import { retest } from '$lib/core/i18n/en/retest.ts';
  import { shell } from '$lib/core/i18n/en/shell.ts';
  import { asksForCode, causeOf } from '$lib/core/problems/failure.ts';
  import { visibleText } from '$lib/core/text/controls.ts';
  import ServiceMessage from '$lib/features/access/ServiceMessage.svelte';
  import { describeFailure } from '$lib/features/access/wording.ts';

  const { job }: { job: RetestJob } = $props();
  const t = $derived(messages(retest));
</script>

{#if job.task.failed}
  <p class="notice bad" role="alert">{t.problems.failed}</p>
{:else if job.problem}
  {const { failure, chosen, link } = $derived(job.problem)}
  {const hasCode = $derived(Boolean(link?.code))}
  <div class="notice bad stack" role="alert">
    <p>
      {#if link && chosen.length > 1}<code translate="no">{visibleText(link.shareId)}</code>{/if}
      {#if !link}
        <strong>{t.rereadFailed}</strong>
        {describeFailure(failure, 'share').title}
      {:else if asksForCode(failure)}
        {hasCode ? t.problems.wrongCode : t.problems.needsCode}
      {:else if causeOf(failure) === 'refused' && !hasCode}
        {t.problems.mayNeedCode}
      {:else}
        <strong>{t.earlierFailed}</strong>
        {describeFailure(failure, 'share').title}
      {/if}
    </p>
    <ServiceMessage {failure} />
    {#if !link}
      <p class="cluster">
        <button class="button" onclick={() => job.run(chosen)}>{messages(shell).retry}</button>
        <button class="button" onclick={() => job.run(chosen, false)}>{t.useLoaded}</button>
      </p>
    {/if}
  </div>
{/if}
