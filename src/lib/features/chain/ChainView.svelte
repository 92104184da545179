<!-- Wants a chain, then those of its findings that the share does not list. -->
<script lang="ts">
  import { getShareContext } from '$lib/app/context/share.ts';
  import { maxSteps } from '$lib/core/chain/breakers.ts';
  import { findingsIn } from '$lib/core/model/chain.ts';
  import RecordStatus from '$lib/features/access/RecordStatus.svelte';
  import { untrack } from 'svelte';
  import ChainArticle from './ChainArticle.svelte';

  const { id }: { id: string } = $props();
  const { visit } = getShareContext();
  const known = $derived(visit.report?.chains.get(id));
  const own = $derived(known?.reason === null ? known.own : undefined);

  $effect(() => void visit.loader.want('chain', id));
  $effect(() => {
    const named = own ? findingsIn(own) : [];
    const ids = untrack(() => named.filter((each) => visit.report?.unread.has(each)));
    return ids.length > 0 ? visit.loader.load({ ids: ids.slice(0, maxSteps) }).cancel : undefined;
  });
</script>

{#if known && own}
  <ChainArticle {known} />
{:else}
  <RecordStatus kind="chain" {id} within={false} />
{/if}
