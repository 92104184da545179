<script lang="ts">
  import { chunks } from '$lib/app/lazy/chunks.ts';
  import OnDemand from '$lib/ui/lazy/OnDemand.svelte';
</script>

<OnDemand chunk={chunks.report} loading="page">
  {#snippet children({ OverviewPage })}<OverviewPage />{/snippet}
</OnDemand>
