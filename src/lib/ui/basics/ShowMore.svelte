<!--
  A button that shows more of the list before it, and moves the focus to the first new item.
  Each item must have `tabindex="-1"`, and the list must be inside this component's parent element.
-->
<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { text } from '$lib/core/i18n/en/text.ts';
  import { tick } from 'svelte';

  const itemsPerClick = 100;

  /** `left` counts the items that are still hidden. `more` counts the extra items that the reader has asked for. */
  let { left, more = $bindable() }: { left: number; more: number } = $props();

  async function showMore({ currentTarget }: { currentTarget: HTMLElement }): Promise<void> {
    const container = currentTarget.parentElement?.parentElement;
    const items = (): HTMLElement[] => [
      ...(container?.querySelectorAll<HTMLElement>('[tabindex="-1"]') ?? []),
    ];
    const shownBefore = new Set(items());
    more += itemsPerClick;
    await tick();
    items()
      .find((item) => !shownBefore.has(item))
      ?.focus();
  }
</script>

{#if left > 0}
  <p><button class="button" onclick={showMore}>{messages(text).showMore(left)}</button></p>
{/if}
