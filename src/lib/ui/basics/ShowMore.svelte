<!-- Draws more of the items before it, and puts the focus on the first of them. Each has `tabindex="-1"`. -->
<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { text } from '$lib/core/i18n/en/text.ts';
  import { tick } from 'svelte';

  /** `more` is how many more the reader has asked for. */
  let { left, more = $bindable() }: { left: number; more: number } = $props();

  async function showMore({ currentTarget }: { currentTarget: HTMLElement }): Promise<void> {
    const around = currentTarget.parentElement?.parentElement;
    const items = (): HTMLElement[] => [
      ...(around?.querySelectorAll<HTMLElement>('[tabindex="-1"]') ?? []),
    ];
    const before = new Set(items());
    more += 100;
    await tick();
    items()
      .find((item) => !before.has(item))
      ?.focus();
  }
</script>

{#if left > 0}
  <p><button class="button" onclick={showMore}>{messages(text).showMore(left)}</button></p>
{/if}
