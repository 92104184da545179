<script lang="ts">
  import { visibleText } from '$lib/core/text/controls.ts';

  const { text }: { text: string } = $props();
</script>

<p class="plain">{visibleText(text)}</p>

<style>
  p {
    max-width: 46rem;
  }
</style>
