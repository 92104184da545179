<script lang="ts">
  import { openRecordId } from '$lib/app/address/navigation.ts';
  import Breadcrumb from '$lib/features/navigation/Breadcrumb.svelte';
  import FindingView from './FindingView.svelte';
  import Pager from './Pager.svelte';

  const id = $derived(openRecordId());
</script>

{#key id}
  <Breadcrumb><Pager {id} /></Breadcrumb>
  <FindingView {id} />
{/key}
