<!-- The code listings that no step of the data flow is in. -->
<script lang="ts">
  import type { Finding, Snippet } from '$lib/core/model/finding.ts';
  import { listingFinder } from '$lib/core/listings/listings.ts';
  import ShowMore from '$lib/ui/basics/ShowMore.svelte';
  import { printing } from '$lib/ui/browser/printing.svelte.ts';
  import SnippetBlock from './SnippetBlock.svelte';

  const firstListings = 20;

  const { finding, snippets }: { finding: Finding; snippets: Snippet[] } = $props();
  const places = $derived([...finding.flow, ...(finding.place ? [finding.place] : [])]);
  const listingsOf = $derived(listingFinder([...finding.snippets, ...snippets], places));
  let more = $state(0);
  const limit = $derived(printing.now ? Infinity : firstListings + more);
</script>

{#each snippets.slice(0, limit) as snippet, index (index)}
  {const placesInListing = $derived(
    places.filter(({ file }) => listingsOf(file).includes(snippet)),
  )}
  <div tabindex="-1">
    <SnippetBlock {snippet} places={placesInListing} language={finding.language} />
  </div>
{/each}
<ShowMore left={snippets.length - limit} bind:more />
