<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { terms } from '$lib/core/i18n/en/terms.ts';
  import type { Mark } from '$lib/core/model/checklist.ts';
  import { visibleText } from '$lib/core/text/controls.ts';
  import { signatureOf } from './signature.ts';

  const { label, mark }: { label: string; mark: Mark } = $props();
  const t = $derived(messages(terms));
</script>

<p>
  <span class="muted">{label}{t.colon}</span>
  <span class={['tag', { good: mark.status === 'fixed' }]}>{t.statuses[mark.status]}</span>
  <span class="muted">{signatureOf(mark)}</span>
  {#if mark.note}<i class="plain">{visibleText(mark.note)}</i>{/if}
</p>

<style>
  i {
    display: block;
  }
</style>
