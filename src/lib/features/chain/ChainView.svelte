<!-- Wants a chain, then those of its findings that the share does not list. -->
<script lang="ts">
  import { getShareContext } from '$lib/app/context/share.ts';
  import { loaderOf } from '$lib/app/details/loader.svelte.ts';
  import { chainOf } from '$lib/app/visit/chains.ts';
  import { maxSteps } from '$lib/core/chain/breakers.ts';
  import { findingsIn } from '$lib/core/model/chain.ts';
  import RecordStatus from '$lib/features/access/RecordStatus.svelte';
  import { untrack } from 'svelte';
  import ChainArticle from './ChainArticle.svelte';

  const { id }: { id: string } = $props();
  const { visit } = getShareContext();
  const { records } = $derived(visit);
  const row = $derived(records.chains.find((each) => each.id === id));
  const chain = $derived(chainOf(visit, id, row));

  $effect(() => void loaderOf(visit).want('chain', id));
  $effect(() => {
    const named = chain ? findingsIn(chain) : [];
    const ids = untrack(() => records.unlistedAmong(named).slice(0, maxSteps));
    return loaderOf(visit).wantAll([{ kind: 'finding', ids }]).cancel;
  });
</script>

{#if chain}
  <ChainArticle {id} {chain} listed={row?.record} />
{:else}
  <RecordStatus kind="chain" {id} within={false} />
{/if}
