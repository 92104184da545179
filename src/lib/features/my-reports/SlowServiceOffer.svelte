<!-- Offers the kept copies of a report while the service is slow to answer. -->
<script lang="ts">
  import { getVisit } from '$lib/app/context/share.ts';
  import { getSite } from '$lib/app/context/site.ts';
  import { chunks } from '$lib/app/lazy/chunks.ts';
  import OnDemand from '$lib/ui/lazy/OnDemand.svelte';

  const slowAfterMs = 2000;

  const { shareId } = getVisit();
  const { copies } = getSite().myReports;
  let isSlow = $state(false);

  $effect(() => {
    const timer = setTimeout(() => void copies.load().then(() => (isSlow = true)), slowAfterMs);
    return () => clearTimeout(timer);
  });
</script>

{#if isSlow && copies.of(shareId).length > 0}
  <OnDemand chunk={chunks.tools}>
    {#snippet children({ KeptOffer })}<KeptOffer onlyCopies />{/snippet}
  </OnDemand>
{/if}
