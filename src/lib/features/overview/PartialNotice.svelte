<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { terms } from '$lib/core/i18n/en/terms.ts';
  import { countsText } from '$lib/core/i18n/formats.ts';
  import { partialText } from '$lib/core/i18n/names.ts';
  import { isPartial, type Share } from '$lib/core/model/share.ts';
  import { visibleText } from '$lib/core/text/controls.ts';

  const { share }: { share: Share } = $props();
  const t = $derived(messages(terms));
</script>

{#if isPartial(share)}
  <p class="notice">
    {#if share.listed && (share.total ?? 0) > share.rows.length}
      <strong>{t.showing(share.rows.length, share.total ?? 0)}</strong> ·
    {/if}
    {visibleText(partialText(share, t))}
    {#if share.counts}<strong>{t.serviceCounts(countsText(share.counts, t.ranks))}</strong>{/if}
  </p>
{/if}
