<!-- A tile for each outcome of a retest, with its count of findings by severity. -->
<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { digits } from '$lib/core/i18n/formats.ts';
  import { ranks } from '$lib/core/model/severity.ts';
  import { sumOf } from '$lib/core/plan/progress.ts';
  import type { RetestResult } from '$lib/core/retest/result.ts';
  import { terms } from '$lib/core/i18n/en/terms.ts';
  import SeverityBadge from '$lib/ui/basics/SeverityBadge.svelte';

  const { counts: outcomes }: Pick<RetestResult, 'counts'> = $props();
</script>

<ul class="bare tiles">
  {#each outcomes as { name, counts } (name)}
    {const presentRanks = $derived(ranks.filter((rank) => counts[rank] > 0))}
    <li>
      <p>
        {name}{messages(terms).colon}<strong>
          {digits(sumOf(counts))}
        </strong>
      </p>
      <p class="cluster">
        {#each presentRanks as rank (rank)}
          <span><SeverityBadge severity={{ rank, word: null }} /> {digits(counts[rank])}</span>
        {/each}
      </p>
    </li>
  {/each}
</ul>

<style>
  ul {
    --tile: 13rem;
  }
  li {
    padding: 0.5rem 0.75rem;
    border: 1px solid var(--rule);
    border-radius: var(--radius);
  }
  .cluster {
    gap: 0 0.75rem;
    font-size: var(--small);
  }
</style>
