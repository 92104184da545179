<!-- The Previous and Next links above a finding. `listState.walk` holds their order. -->
<script lang="ts">
  import '$lib/ui/styles/dock.css';
  import { goto } from '$app/navigation';
  import { addressOf } from '$lib/app/address/navigation.ts';
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { getShareContext } from '$lib/app/context/share.ts';
  import { finding } from '$lib/core/i18n/en/finding.ts';
  import type { Row } from '$lib/core/model/share.ts';

  /** After this long on a finding the reader is likely to go on, so the next finding is prefetched. */
  const prefetchDelayMs = 3000;

  const { id }: { id: string } = $props();
  const { visit, listState } = getShareContext();
  const t = $derived(messages(finding));

  const { arranged, walk } = $derived(listState);
  $effect.pre(() => arranged && walk.follow(id, arranged));
  const around = $derived(arranged && walk.around(id, arranged));
  const next = $derived(around?.next);

  $effect(() => next && visit.loader.expect(next, prefetchDelayMs));

  /** A link that is followed by keyboard keeps the focus, so that pressing Enter again moves on again. */
  function onclick(event: MouseEvent & { currentTarget: HTMLAnchorElement }): void {
    const { currentTarget: link, detail, ctrlKey, metaKey, shiftKey, altKey } = event;
    // `detail` counts mouse clicks, so it is 0 for a click that came from the keyboard.
    const isByKey = detail === 0 && link === document.activeElement;
    if (!isByKey || ctrlKey || metaKey || shiftKey || altKey) return;
    event.preventDefault();
    void goto(link.hash, { keepFocus: true });
  }
</script>

{#snippet neighbour(row: Row | undefined, rel: string, label: string)}
  {#if row}
    <a
      class={['button', { 'dock-end floats': rel === 'next' }]}
      {rel}
      href={addressOf('finding', row.key)}
      {onclick}
    >
      {label}
    </a>
  {:else}
    <span
      class={['button', { 'dock-end floats': rel === 'next' }]}
      role="link"
      aria-disabled="true"
    >
      {label}
    </span>
  {/if}
{/snippet}

{#if around}
  <div class="cluster pager screen-only">
    {@render neighbour(around.previous, 'prev', t.previous)}
    <span class="muted">
      {around.position ? t.position(around.position, around.total) : t.outside}
    </span>
    {@render neighbour(next, 'next', t.next)}
  </div>
{/if}
