<script lang="ts">
  import { chunks } from '$lib/app/lazy/chunks.ts';
  import OnDemand from '$lib/ui/lazy/OnDemand.svelte';
</script>

<OnDemand chunk={chunks.tools} loading="page">
  {#snippet children({ RetestPage })}<RetestPage />{/snippet}
</OnDemand>
