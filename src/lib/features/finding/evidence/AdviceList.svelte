<script lang="ts">
  import type { Advice } from '$lib/core/model/finding.ts';
  import { visibleText } from '$lib/core/text/controls.ts';
  import { safeAddress } from '$lib/core/text/links.ts';
  import ExternalLink from '$lib/ui/basics/ExternalLink.svelte';
  import PlainText from '$lib/ui/basics/PlainText.svelte';
  import ShowMore from '$lib/ui/basics/ShowMore.svelte';
  import { printing } from '$lib/ui/browser/printing.svelte.ts';

  const firstItems = 50;
  /** A note shorter than this is shown as a tag, and any other as a paragraph. */
  const tagLengthLimit = 20;

  const { items }: { items: Advice[] } = $props();
  let more = $state(0);
  const limit = $derived(printing.now ? Infinity : firstItems + more);
</script>

<ul class="stack">
  {#each items.slice(0, limit) as { title, description, note, url }, index (index)}
    {const href = $derived(url && safeAddress(url))}
    {const isTag = $derived(note !== null && note.length < tagLengthLimit)}
    <li tabindex="-1">
      {#if title}<strong>{visibleText(title)}</strong>{/if}
      {#if note && isTag}<span class="tag">{visibleText(note)}</span>{/if}
      {#if description}<PlainText text={description} />{/if}
      {#if note && !isTag}<p class="muted plain">{visibleText(note)}</p>{/if}
      <!-- The link's text is its URL, so that a title can't disguise where it leads. -->
      {#if href}
        <p class="muted"><ExternalLink {href}>{url}</ExternalLink></p>
      {:else if url}
        <p class="muted">{visibleText(url)}</p>
      {/if}
    </li>
  {/each}
</ul>
<ShowMore left={items.length - limit} bind:more />

<style>
  ul {
    gap: 0.6rem;
  }
</style>
