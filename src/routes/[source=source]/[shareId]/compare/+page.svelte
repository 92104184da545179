<script lang="ts">
  import { parts } from '$lib/app/lazy/parts.ts';
  import OnDemand from '$lib/ui/lazy/OnDemand.svelte';
</script>

<OnDemand part={parts.tools} loading="page">
  {#snippet children({ RetestPage })}<RetestPage />{/snippet}
</OnDemand>
