<script lang="ts">
  import { addressOf } from '$lib/app/address/navigation.ts';
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { getShareContext } from '$lib/app/context/share.ts';
  import { overview } from '$lib/core/i18n/en/overview.ts';
  import { terms } from '$lib/core/i18n/en/terms.ts';
  import { hasSeverity } from '$lib/core/model/severity.ts';
  import { visibleText } from '$lib/core/text/controls.ts';
  import SeverityBadge from '$lib/ui/basics/SeverityBadge.svelte';
  import { printing } from '$lib/ui/browser/printing.svelte.ts';

  const firstChains = 6;
  const moreChains = 100;

  const { visit } = getShareContext();
  const t = $derived(messages(terms));
  let limit = $state(firstChains);
  const all = $derived([...(visit.report?.chains.values() ?? [])]);
  const shown = $derived(all.slice(0, printing.now ? undefined : limit));
</script>

<section class="card stack">
  <h2>{t.chains}</h2>
  <ul class="bare stack">
    {#each shown as { id, chain: { title, severity } } (id)}
      <li class="cluster">
        <a href={addressOf('chain', id)} data-chain={id}>
          {visibleText(title ?? `${t.untitledChain} ${id}`)}
        </a>
        {#if hasSeverity(severity)}<SeverityBadge {severity} />{/if}
      </li>
    {/each}
  </ul>
  {#if all.length > limit}
    <button class="button" onclick={() => (limit += moreChains)}>
      {messages(overview).moreChains(all.length - limit)}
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
