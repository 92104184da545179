<!-- A very long text, in blocks of up to 20,000 characters. The browser lays out only those near the screen. -->
<script lang="ts">
  import { visibleText } from '$lib/core/text/controls.ts';
  import { lineSlicesOf } from '$lib/core/text/slices.ts';

  const { text }: { text: string } = $props();
</script>

{#each lineSlicesOf(text, 20_000) as piece, index (index)}<span>{visibleText(piece)}</span>{/each}

<style>
  span {
    display: block;
  }
  @media screen {
    span + span {
      content-visibility: auto;
      contain-intrinsic-size: auto 300rem;
    }
  }
</style>
