<!-- The state of one finding or chain that has not come: on its way, or why not. -->
<script lang="ts">
  import type { Failure } from '$lib/model/failure.ts';
  import { getReader } from '$lib/reader/reader.ts';
  import type { Kind } from '$lib/reader/records.svelte.ts';
  import Loading from '$lib/ui/Loading.svelte';
  import { obstacle } from '../parts.ts';

  const { kind, id, within }: { kind: Kind; id: string; within: boolean } = $props();
  const { visit } = getReader();
  const result = $derived(visit.records.result(kind, id));
  let retrying = $state(false);

  async function retry(): Promise<void> {
    retrying = true;
    await visit.records.load(kind, id);
    retrying = false;
  }

  async function submit(code: string): Promise<Failure | null> {
    const tried = await visit.records.load(kind, id, code);
    return tried.ok ? null : tried.failure;
  }
</script>

{#if result?.ok === false && !retrying && obstacle.current}
  <obstacle.current.default failure={result.failure} about={kind} {within} {retry} {submit} />
{:else}
  <Loading page={!within} failed={obstacle.failed} />
{/if}
