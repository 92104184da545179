<!-- One writer's status and note, under their name. -->
<script lang="ts">
  import { formatDate, messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { isOwn } from '$lib/core/checklist/edits.ts';
  import { checklist } from '$lib/core/i18n/en/checklist.ts';
  import { terms } from '$lib/core/i18n/en/terms.ts';
  import type { Statement } from '$lib/core/marks/mark.ts';
  import { momentOf } from '$lib/core/model/moment.ts';
  import { visibleText } from '$lib/core/text/controls.ts';
  import MarkTag from './MarkTag.svelte';

  const { statement }: { statement: Statement } = $props();
  const { by, at, note } = $derived(statement);
  const t = $derived(messages(checklist));
  const writer = $derived(isOwn(statement) ? t.you : (by ?? t.someone));
</script>

<p>
  {visibleText(writer)}{messages(terms).colon}<MarkTag mark={statement} />
  {#if at}
    <span class="muted">{visibleText(formatDate(momentOf(at)))}</span>
  {/if}
  {#if note}<i class="plain">{visibleText(note)}</i>{/if}
</p>

<style>
  i {
    display: block;
  }
</style>
