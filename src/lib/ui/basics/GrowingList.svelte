<!-- A list that shows its first items, and more when asked. -->
<script lang="ts" generics="Item">
  import { printing } from '$lib/ui/browser/printing.svelte.ts';
  import type { Snippet } from 'svelte';
  import ShowMore from './ShowMore.svelte';

  interface Props {
    items: Item[];
    item: Snippet<[Item]>;
    /** How many items show at first. */
    first?: number;
    /** A key for items that can be reordered, so that the focus stays on the same item. */
    keyOf?: (item: Item) => string;
    /** How many more the reader has asked for. */
    more?: number;
  }
  let { items, item, first = 20, keyOf, more = $bindable(0) }: Props = $props();
  const shownCount = $derived(printing.now ? Infinity : first + more);
</script>

<ul class="bare">
  {#each items.slice(0, shownCount) as each, index (keyOf?.(each) ?? index)}
    <li tabindex="-1">{@render item(each)}</li>
  {/each}
</ul>
<ShowMore left={items.length - shownCount} bind:more />

<style>
  li {
    padding-block: 0.4rem;
    break-inside: avoid;
  }
  li + li {
    border-top: 1px solid var(--rule);
  }
</style>
