<!-- A text exactly as written, with its line breaks, and with its invisible characters named. -->
<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { text as textMessages } from '$lib/core/i18n/en/text.ts';
  import { visibleText } from '$lib/core/text/controls.ts';
  import { shortened } from '$lib/core/text/slices.ts';
  import { printing } from '$lib/ui/browser/printing.svelte.ts';
  import LongText from './LongText.svelte';

  /** A longer text starts folded, and shows only its first `foldedLength` characters. */
  const longestOpen = 50_000;
  const foldedLength = 2000;

  const { text }: { text: string } = $props();
  const t = $derived(messages(textMessages));
  let unfolded = $state(false);
</script>

{#if text.length <= longestOpen}
  <p class="plain">{visibleText(text)}</p>
{:else}
  <p class="plain">
    <LongText text={unfolded || printing.now ? text : shortened(text, foldedLength)} />
  </p>
  <p>
    <button class="button" aria-expanded={unfolded} onclick={() => (unfolded = !unfolded)}>
      {unfolded ? t.showLess : t.showLines(1)}
    </button>
  </p>
{/if}

<style>
  p {
    max-width: 46rem;
  }
</style>
