<!-- The state of one finding or chain that has not come: on its way, or why not. -->
<script lang="ts">
  import { getShareContext } from '$lib/app/context/share.ts';
  import { loaderOf } from '$lib/app/details/loader.svelte.ts';
  import type { RecordKind } from '$lib/app/visit/records.svelte.ts';
  import type { Failure } from '$lib/core/model/failure.ts';
  import Loading from '$lib/ui/basics/Loading.svelte';
  import OnDemand from '$lib/ui/lazy/OnDemand.svelte';
  import { failureView } from './parts.ts';

  const { kind, id, within }: { kind: RecordKind; id: string; within: boolean } = $props();
  const { visit } = getShareContext();
  const loader = $derived(loaderOf(visit));
  const detail = $derived(loader.stateOf(kind, id));
  /** A record that is not found in a share that is gone says less than the share does. */
  const ofShare = $derived.by(() => {
    const { failure, isRepeated } = loader.pause ?? {};
    return !isRepeated && /^(expired|not-found)$/.test(failure?.kind ?? '') ? failure : undefined;
  });

  async function retry(): Promise<void> {
    await loader.resume();
    await loader.want(kind, id);
  }

  const submit = (code: string): Promise<Failure | null> => loader.tryCode(kind, id, code);
</script>

{#if detail.name === 'failed'}
  <OnDemand
    part={failureView}
    props={{
      failure: ofShare ?? detail.failure,
      about: ofShare ? 'share' : kind,
      within,
      retry,
      submit,
    }}
  >
    <Loading page={!within} />
  </OnDemand>
{:else}
  <Loading page={!within} />
{/if}
