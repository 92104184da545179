<script lang="ts">
  import { openRecordId } from '$lib/app/address/navigation.ts';
  import FindingView from '$lib/features/finding/FindingView.svelte';
  import Pager from '$lib/features/finding/Pager.svelte';
  import Breadcrumb from '$lib/features/navigation/Breadcrumb.svelte';

  const id = $derived(openRecordId());
</script>

{#key id}
  <Breadcrumb><Pager {id} /></Breadcrumb>
  <FindingView {id} />
{/key}
