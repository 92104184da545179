<script lang="ts">
  import { terms } from '../i18n/en/terms.ts';
  import { visibleText } from '../markdown/controls.ts';
  import type { Severity } from '../model/severity.ts';
  import { words } from './look.svelte.ts';

  const { severity }: { severity: Severity } = $props();
  const { rank, word } = $derived(severity);
</script>

<span class="severity" data-rank={rank}>
  {rank === 'unknown' && word ? visibleText(word) : words(terms).ranks[rank]}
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
