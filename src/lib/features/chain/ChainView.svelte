<!-- Loads a chain, and then any findings that it names and the share does not list. -->
<script lang="ts">
  import { getShareContext } from '$lib/app/context/share.ts';
  import { maxSteps } from '$lib/core/chain/breakers.ts';
  import { findingsIn } from '$lib/core/model/chain.ts';
  import RecordStatus from '$lib/features/access/RecordStatus.svelte';
  import { untrack } from 'svelte';
  import ChainArticle from './ChainArticle.svelte';

  const { id }: { id: string } = $props();
  const { visit } = getShareContext();
  const reportChain = $derived(visit.report?.chains.get(id));
  const loadedChain = $derived(reportChain?.reason === null ? reportChain.own : undefined);

  $effect(() => void visit.loader.want('chain', id));
  $effect(() => {
    const named = loadedChain ? findingsIn(loadedChain) : [];
    const ids = untrack(() => named.filter((each) => visit.report?.unread.has(each)));
    return ids.length > 0 ? visit.loader.load({ ids: ids.slice(0, maxSteps) }).cancel : undefined;
  });
</script>

{#if reportChain && loadedChain}
  <ChainArticle {reportChain} />
{:else}
  <RecordStatus kind="chain" {id} inline={false} />
{/if}
