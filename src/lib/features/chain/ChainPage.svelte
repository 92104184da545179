<script lang="ts">
  import { openRecordId } from '$lib/app/address/navigation.ts';
  import Breadcrumb from '$lib/features/navigation/Breadcrumb.svelte';
  import ChainView from './ChainView.svelte';

  const id = $derived(openRecordId());
</script>

{#key id}
  <Breadcrumb />
  <ChainView {id} />
{/key}
