<!-- The state of one finding or chain that has not come: on its way, or why not. -->
<script lang="ts">
  import { getShareContext } from '$lib/app/context/share.ts';
  import type { RecordKind } from '$lib/app/visit/records.svelte.ts';
  import type { Failure } from '$lib/core/model/failure.ts';
  import Loading from '$lib/ui/basics/Loading.svelte';
  import OnDemand from '$lib/ui/lazy/OnDemand.svelte';
  import { failureView } from './parts.ts';

  const { kind, id, within }: { kind: RecordKind; id: string; within: boolean } = $props();
  const { visit } = getShareContext();
  const result = $derived(visit.records.result(kind, id));
  let retrying = $state(false);

  async function retry(): Promise<void> {
    retrying = true;
    await visit.loader.want(kind, id);
    retrying = false;
  }

  const submit = (code: string): Promise<Failure | null> => visit.loader.tryCode(kind, id, code);
</script>

{#if result?.ok === false && !retrying}
  <OnDemand
    part={failureView}
    props={{ failure: result.failure, about: kind, within, retry, submit }}
  >
    <Loading page={!within} />
  </OnDemand>
{:else}
  <Loading page={!within} />
{/if}
