<!-- The state of one finding or chain that has not come: on its way, or why not. -->
<script lang="ts">
  import { getShareContext } from '$lib/app/context/share.ts';
  import type { Failure } from '$lib/core/problems/failure.ts';
  import type { RecordKind } from '$lib/core/report/replies.ts';
  import Loading from '$lib/ui/basics/Loading.svelte';
  import FailureView from './FailureView.svelte';

  const { kind, id, within }: { kind: RecordKind; id: string; within: boolean } = $props();
  const { visit } = getShareContext();
  const { loader } = $derived(visit);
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
  <FailureView
    failure={ofShare ?? detail.failure}
    about={ofShare ? 'share' : kind}
    {within}
    {retry}
    {submit}
  />
{:else}
  <Loading page={!within} />
{/if}
