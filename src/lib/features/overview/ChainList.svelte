<script lang="ts">
  import { addressOf } from '$lib/app/address/navigation.ts';
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { getShareContext } from '$lib/app/context/share.ts';
  import { chainOf } from '$lib/app/visit/chains.ts';
  import { overview } from '$lib/core/i18n/en/overview.ts';
  import { terms } from '$lib/core/i18n/en/terms.ts';
  import { withMention } from '$lib/core/model/mentions.ts';
  import { hasSeverity, worstFirst } from '$lib/core/model/severity.ts';
  import { visibleText } from '$lib/core/text/controls.ts';
  import SeverityBadge from '$lib/ui/basics/SeverityBadge.svelte';
  import { printing } from '$lib/ui/browser/printing.svelte.ts';

  const { visit } = getShareContext();
  const t = $derived(messages(terms));
  let most = $state(6);
  const all = $derived(worstFirst(visit.records.chains));
  // A share may name a chain by its id alone, and only the chain's own record by its title.
  const shown = $derived(
    all.slice(0, printing.now ? undefined : most).map((row) => {
      const chain = row.title === null && chainOf(visit, row.id, row);
      return withMention(chain ? { ...chain, id: row.id } : row, visit.records.mentionOf(row.id));
    }),
  );
</script>

<section class="card stack">
  <h2>{t.chains}</h2>
  <ul class="bare stack">
    {#each shown as { id, title, severity } (id)}
      <li class="cluster">
        <a href={addressOf('chain', id)} data-chain={id}>
          {visibleText(title ?? `${t.untitledChain} ${id}`)}
        </a>
        {#if hasSeverity(severity)}<SeverityBadge {severity} />{/if}
      </li>
    {/each}
  </ul>
  {#if all.length > most}
    <button class="button" onclick={() => (most += 100)}>
      {messages(overview).moreChains(all.length - most)}
    </button>
  {/if}
</section>

<style>
  li {
    gap: 0.75rem;
    align-items: baseline;
  }
  a {
    flex: 1 1 0;
  }
</style>
