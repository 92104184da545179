<!-- A list that shows its first items, and more when asked. -->
<script lang="ts" generics="Item">
  import { printing } from '$lib/ui/browser/printing.svelte.ts';
  import type { Snippet } from 'svelte';
  import ShowMore from './ShowMore.svelte';

  interface Props {
    items: Item[];
    item: Snippet<[Item]>;
    first?: number;
    /** For items that change places, so that focus stays with its own. */
    keyOf?: (item: Item) => string;
    /** How many more the reader has asked for. */
    more?: number;
  }
  let { items, item, first = 20, keyOf, more = $bindable(0) }: Props = $props();
  const most = $derived(printing.now ? Infinity : first + more);
</script>

<ul class="bare">
  {#each items.slice(0, most) as each, index (keyOf?.(each) ?? index)}
    <li tabindex="-1">{@render item(each)}</li>
  {/each}
</ul>
<ShowMore left={items.length - most} bind:more />

<style>
  li {
    padding-block: 0.4rem;
    break-inside: avoid;
  }
  li + li {
    border-top: 1px solid var(--rule);
  }
</style>
