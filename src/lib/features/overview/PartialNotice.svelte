<!-- Warns that the service's list of findings is, or may be, incomplete. -->
<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { getVisit } from '$lib/app/context/share.ts';
  import { shell } from '$lib/core/i18n/en/shell.ts';
  import { terms } from '$lib/core/i18n/en/terms.ts';
  import { countsText } from '$lib/core/i18n/formats.ts';
  import { partialText } from '$lib/core/i18n/names.ts';
  import { isPartial, type Share } from '$lib/core/model/share.ts';
  import { visibleText } from '$lib/core/text/controls.ts';

  const { share }: { share: Share } = $props();
  const visit = getVisit();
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
  {#if share.listed && share.rows.length === 0 && !visit.saved}
    <p class="screen-only">
      <button class="button" onclick={() => visit.restart()}>{messages(shell).retry}</button>
    </p>
  {/if}
{/if}
