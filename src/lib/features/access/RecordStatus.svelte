<!-- Stands in for a finding or a chain that has not loaded: a loading indicator, or the failure. -->
<script lang="ts">
  import { getShareContext } from '$lib/app/context/share.ts';
  import type { Failure } from '$lib/core/problems/failure.ts';
  import type { RecordKind } from '$lib/core/report/replies.ts';
  import Loading from '$lib/ui/basics/Loading.svelte';
  import FailureView from './FailureView.svelte';

  const { kind, id, inline }: { kind: RecordKind; id: string; inline: boolean } = $props();
  const { visit } = getShareContext();
  const { loader } = $derived(visit);
  const detail = $derived(loader.stateOf(kind, id));
  /** If the whole share has expired or is gone, that explains more than the record's own failure does. */
  const shareFailure = $derived.by(() => {
    const { failure, isRepeated } = loader.pause ?? {};
    const isShareGone = failure?.kind === 'expired' || failure?.kind === 'not-found';
    return isShareGone && !isRepeated ? failure : undefined;
  });

  async function retry(): Promise<void> {
    await loader.resume();
    await loader.want(kind, id);
  }

  const submit = (code: string): Promise<Failure | null> => loader.tryCode(kind, id, code);
</script>

{#if detail.name === 'failed'}
  <FailureView
    failure={shareFailure ?? detail.failure}
    about={shareFailure ? 'share' : kind}
    {inline}
    {retry}
    {submit}
  />
{:else}
  <Loading page={!inline} />
{/if}
