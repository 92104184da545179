<!-- A list that shows its first items, and more when asked. -->
<script lang="ts" generics="Item">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { text } from '$lib/core/i18n/en/text.ts';
  import { printing } from '$lib/ui/browser/printing.svelte.ts';
  import { tick, type Snippet } from 'svelte';

  interface Props {
    items: Item[];
    item: Snippet<[Item]>;
    first?: number;
    /** How many more the reader has asked for. */
    more?: number;
  }
  let { items, item, first = 20, more = $bindable(0) }: Props = $props();
  const most = $derived(printing.now ? Infinity : first + more);
  let list: HTMLElement;

  async function showMore(): Promise<void> {
    const next = most;
    more += 100;
    await tick();
    list.querySelector<HTMLElement>(`:scope > :nth-child(${next + 1})`)?.focus();
  }
</script>

<ul class="bare" bind:this={list}>
  {#each items.slice(0, most) as each, index (index)}
    <li tabindex="-1">{@render item(each)}</li>
  {/each}
</ul>
{#if items.length > most}
  <p>
    <button class="button" onclick={showMore}>
      {messages(text).showMore(items.length - most)}
    </button>
  </p>
{/if}

<style>
  li {
    padding-block: 0.4rem;
    break-inside: avoid;
  }
  li + li {
    border-top: 1px solid var(--rule);
  }
</style>
