<script lang="ts">
  import { chunks } from '$lib/app/lazy/chunks.ts';
  import OnDemand from '$lib/ui/lazy/OnDemand.svelte';
</script>

<OnDemand chunk={chunks.finding} loading="page">
  {#snippet children({ FindingPage })}<FindingPage />{/snippet}
</OnDemand>
