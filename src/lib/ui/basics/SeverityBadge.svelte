<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { terms } from '$lib/core/i18n/en/terms.ts';
  import type { Severity } from '$lib/core/model/severity.ts';
  import { visibleText } from '$lib/core/text/controls.ts';

  const { severity }: { severity: Severity } = $props();
  const { rank, word } = $derived(severity);
</script>

<span class="severity" data-rank={rank}>
  {rank === 'unknown' && word ? visibleText(word) : messages(terms).ranks[rank]}
</span>

<style>
  .severity {
    color: var(--rank);
    font-size: var(--small);
    font-weight: 650;
  }
  .severity::before {
    content: '';
    display: inline-block;
    width: 0.8em;
    height: 0.8em;
    margin-right: 0.4em;
    background: currentcolor;
    clip-path: var(--shape);
    vertical-align: -0.05em;
    forced-color-adjust: none;
    print-color-adjust: exact;
  }
</style>
