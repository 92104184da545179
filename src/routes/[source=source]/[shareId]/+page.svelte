<script lang="ts">
  import { parts } from '$lib/app/lazy/parts.ts';
  import OnDemand from '$lib/ui/lazy/OnDemand.svelte';
</script>

<OnDemand part={parts.report} loading="page">
  {#snippet children({ OverviewPage })}<OverviewPage />{/snippet}
</OnDemand>
