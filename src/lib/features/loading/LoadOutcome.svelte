<!-- What a load lacks and why, with the ways to get it. -->
<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { getShareContext } from '$lib/app/context/share.ts';
  import type { DetailCounts } from '$lib/app/details/detail-state.ts';
  import { causeOfPause, maxInRow, type Pause } from '$lib/app/details/fault-watch.svelte.ts';
  import { loaderOf } from '$lib/app/details/loader.svelte.ts';
  import type { RecordKind } from '$lib/app/visit/records.svelte.ts';
  import { causes } from '$lib/core/i18n/en/causes.ts';
  import { loading } from '$lib/core/i18n/en/loading.ts';
  import { shell } from '$lib/core/i18n/en/shell.ts';
  import { codePrompt, serviceMessage } from '$lib/features/access/parts.ts';
  import OnDemand from '$lib/ui/lazy/OnDemand.svelte';
  import type { Snippet } from 'svelte';

  interface Props {
    kind: RecordKind;
    counts: DetailCounts;
    stoppedBy: Pause | undefined;
    retry: () => void;
    /** More buttons. */
    children?: Snippet;
  }
  const { kind, counts, stoppedBy, retry, children }: Props = $props();
  const { visit } = getShareContext();
  const t = $derived(messages(loading));
  const { ofRecord, ofShare } = $derived(messages(causes));
  const named = $derived(
    [...counts.causes].map(([cause, count]) =>
      count < counts.failed ? t.cause(ofRecord[cause], count) : ofRecord[cause],
    ),
  );
  const { locked } = $derived(counts);
  let wantsPrompt = $state(false);
</script>

<div class="notice stack screen-only">
  <div role="status">
    {#if stoppedBy}
      <p>
        <strong>
          {stoppedBy.isRepeated
            ? t.stoppedAfter(maxInRow)
            : t.stopped(ofShare[causeOfPause(stoppedBy)])}
        </strong>
        {t.counts(counts.retrieved, counts.withheld, counts['not-asked'])}
      </p>
      <OnDemand part={serviceMessage} props={{ failure: stoppedBy.failure }} />
    {/if}
    {#if counts.failed > 0}<p>{t.failed[kind](counts.failed, named)}</p>{/if}
  </div>
  {#if wantsPrompt && locked}
    {const { id, failure } = $derived(locked)}
    <OnDemand
      part={codePrompt}
      props={{
        failure,
        within: true,
        retry,
        submit: (code) => loaderOf(visit).tryCode(kind, id, code),
      }}
    />
  {:else if !visit.saved}
    <div class="cluster">
      <button class="button" onclick={retry}>{messages(shell).retry}</button>
      {#if locked}
        <button class="button" onclick={() => (wantsPrompt = true)}>{t.enterCode}</button>
      {/if}
      {@render children?.()}
    </div>
  {/if}
</div>

<style>
  .notice {
    gap: 0.5rem;
    width: 100%;
  }
</style>
