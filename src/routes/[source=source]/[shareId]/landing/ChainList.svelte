<script lang="ts">
  import { landing } from '$lib/i18n/en/landing.ts';
  import { terms } from '$lib/i18n/en/terms.ts';
  import { visibleText } from '$lib/markdown/controls.ts';
  import { worstFirst } from '$lib/model/severity.ts';
  import { addressOf } from '$lib/reader/address.ts';
  import { getReader } from '$lib/reader/reader.ts';
  import { words } from '$lib/ui/look.svelte.ts';
  import { printing } from '$lib/ui/printing.svelte.ts';
  import SeverityBadge from '$lib/ui/SeverityBadge.svelte';
  import { later } from '../parts.ts';

  const { visit } = getReader();
  const t = $derived(words(terms));
  let most = $state(5);
  const all = $derived(worstFirst(visit.records.chains));
  // A share may name a chain by its id alone, and only the chain's own record by its title.
  const shown = $derived(
    all.slice(0, printing.now ? undefined : most).map((row) => {
      const chain =
        visit.painted && row.title === null && later.current?.chainOf(visit, row.id, row);
      return chain ? { ...chain, id: row.id } : row;
    }),
  );
</script>

<section class="card stack">
  <h2>{t.chains}</h2>
  <ul class="bare stack">
    {#each shown as { id, title, severity } (id)}
      <li>
        <a href={addressOf('chain', id)} data-chain={id}>
          {visibleText(title ?? `${t.untitledChain} ${id}`)}
        </a>
        {#if severity.word !== null || severity.rank !== 'unknown'}<SeverityBadge {severity} />{/if}
      </li>
    {/each}
  </ul>
  {#if all.length > most}
    <button class="button" onclick={() => (most += 100)}>
      {words(landing).moreChains(all.length - most)}
    </button>
  {/if}
</section>

<style>
  li {
    display: flex;
    gap: 0.75rem;
    align-items: baseline;
  }
  a {
    flex: 1 1 0;
  }
</style>
