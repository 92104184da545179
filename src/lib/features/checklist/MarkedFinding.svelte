<!-- A finding, shown by only what a checklist file records, so that a file's and this share's can be compared. -->
<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { terms } from '$lib/core/i18n/en/terms.ts';
  import { placeText } from '$lib/core/model/finding.ts';
  import { briefFile } from '$lib/core/text/paths.ts';
  import type { Traits } from '$lib/core/retest/traits.ts';
  import { visibleText } from '$lib/core/text/controls.ts';
  import SeverityBadge from '$lib/ui/basics/SeverityBadge.svelte';

  const { shortId, traits, label }: { shortId: string; traits: Traits; label?: string } = $props();
  const { title, category, severity, file, line, endpoint } = $derived(traits);
  const places = $derived([file && placeText({ file: briefFile(file), line }), endpoint]);
</script>

<p>
  {#if label}<span class="muted">{label}{messages(terms).colon}</span>{/if}
  <strong>{visibleText(title ?? category ?? '')}</strong>
  <code class="short-id" translate="no">{visibleText(shortId)}</code>
  {#if category !== null}<SeverityBadge severity={{ rank: severity, word: null }} />{/if}
  <code class="place" translate="no">{visibleText(places.filter(Boolean).join(' · '))}</code>
</p>

<style>
  .place {
    display: block;
  }
</style>
