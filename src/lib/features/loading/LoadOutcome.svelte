<!-- Shown when a load of details has stopped or had failures: what is missing, why, and what the reader can do. -->
<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { getShareContext } from '$lib/app/context/share.ts';
  import {
    causeOfPause,
    endsByItself,
    maxConsecutiveFailures,
    type Pause,
  } from '$lib/app/details/fault-watch.svelte.ts';
  import { chunks } from '$lib/app/lazy/chunks.ts';
  import { causes } from '$lib/core/i18n/en/causes.ts';
  import { list } from '$lib/core/i18n/en/list.ts';
  import { shell } from '$lib/core/i18n/en/shell.ts';
  import type { Tally } from '$lib/core/report/tally.ts';
  import CodePrompt from '$lib/features/access/CodePrompt.svelte';
  import ServiceMessage from '$lib/features/access/ServiceMessage.svelte';
  import OnDemand from '$lib/ui/lazy/OnDemand.svelte';
  import type { Snippet } from 'svelte';
  import FailedDetails from './FailedDetails.svelte';
  import type { Failures } from './failures.ts';

  interface Props {
    tally: Tally;
    failures: Failures[];
    /** How many missing findings were never requested. */
    notAsked: number;
    stoppedBy: Pause | undefined;
    /** More buttons, shown unless the load was stopped. */
    children: Snippet;
  }
  const { tally, failures, notAsked, stoppedBy, children }: Props = $props();
  const { visit } = getShareContext();
  const t = $derived(messages(list).loading);
  const locked = $derived(failures.find((each) => each.locked)?.locked);
  let wantsPrompt = $state(false);
  let saving = $state(false);

  async function retry(): Promise<void> {
    const { loader } = visit;
    // `resume` checks whether the share is available again. `whole.retry` can't, if no record is left to request.
    await loader.resume();
    if (!loader.pause || endsByItself(loader.pause)) loader.shareLoad.retry();
  }
</script>

<div class="notice stack">
  <div role="status">
    {#if stoppedBy}
      <p>
        <strong>
          {stoppedBy.isRepeated
            ? t.stoppedAfter(maxConsecutiveFailures)
            : t.stopped(messages(causes).ofShare[causeOfPause(stoppedBy)])}
        </strong>
        {t.counts(tally.retrieved, tally.withheld, notAsked)}
      </p>
      <ServiceMessage failure={stoppedBy.failure} />
    {/if}
    <FailedDetails {failures} />
  </div>
  {#if wantsPrompt && locked}
    {const { kind, id, failure } = $derived(locked)}
    <CodePrompt {failure} inline {retry} submit={(code) => visit.loader.tryCode(kind, id, code)} />
  {:else if !visit.saved}
    <div class="cluster">
      <button class="button" onclick={retry}>{messages(shell).retry}</button>
      {#if locked}
        <button class="button" onclick={() => (wantsPrompt = true)}>{t.enterCode}</button>
      {/if}
      {#if stoppedBy}
        <button class="button" aria-expanded={saving} onclick={() => (saving = !saving)}>
          {t.save}
        </button>
      {:else}
        {@render children()}
      {/if}
    </div>
  {/if}
</div>
{#if saving}
  <OnDemand chunk={chunks.tools}>
    {#snippet children({ ExportMenu })}<ExportMenu
        onclose={() => (saving = false)}
        {stoppedBy}
      />{/snippet}
  </OnDemand>
{/if}
