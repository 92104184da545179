<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { record } from '$lib/core/i18n/en/record.ts';
  import type { Picture } from '$lib/core/model/finding.ts';
  import { visibleText } from '$lib/core/text/controls.ts';

  const { src, caption }: Picture = $props();
  /** The source that failed to load. It is not a flag, so that a new `src` gets its own try. */
  let damagedSrc = $state<string>();
</script>

<figure>
  {#if caption}<figcaption class="muted plain">{visibleText(caption)}</figcaption>{/if}
  {#if damagedSrc === src}
    <p class="notice">{messages(record).damagedImage}</p>
  {:else}
    <img {src} alt={messages(record).image} onerror={() => (damagedSrc = src)} />
  {/if}
</figure>

<style>
  figure {
    break-inside: avoid;
  }

  figcaption {
    margin-bottom: 0.25rem;
  }

  img {
    display: block;
    max-width: 100%;
    border: 1px solid var(--rule);
    border-radius: var(--radius);
  }
</style>
