<script lang="ts">
  import { openRecordId } from '$lib/app/address/navigation.ts';
  import Breadcrumb from '$lib/features/navigation/Breadcrumb.svelte';
  import FindingView from './FindingView.svelte';
  import Pager from './Pager.svelte';

  const id = $derived(openRecordId());
</script>

<!-- The pager is outside the {#key} block, so that it keeps the focus when the finding changes. -->
<Breadcrumb><Pager {id} /></Breadcrumb>
{#key id}<FindingView {id} />{/key}
