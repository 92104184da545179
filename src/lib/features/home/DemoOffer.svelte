<!-- Lists the sample shares that a running demo service announces in a response header. -->
<script lang="ts">
  import { appearance, messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { hashOf } from '$lib/core/address/address.ts';
  import { home } from '$lib/core/i18n/en/home.ts';
  import { isObject, parseJsonOrNull, type JsonObject } from '$lib/core/json/json.ts';
  import { percentDecoded } from '$lib/core/text/paths.ts';
  import { safeAddress } from '$lib/core/text/links.ts';
  import ExternalLink from '$lib/ui/basics/ExternalLink.svelte';

  const { header }: { header: string } = $props();
  const t = $derived(messages(home));
  const offer: JsonObject = $derived.by(() => {
    const parsed = parseJsonOrNull(percentDecoded(header));
    return isObject(parsed) ? parsed : {};
  });
  const shares = $derived(Array.isArray(offer.shares) ? offer.shares.filter(isObject) : []);
  const portal = $derived(safeAddress(`${offer.portal}`));
</script>

<h2>{t.demo}</h2>
<ul class="bare stack">
  {#each shares as { id, label, code } (id)}
    <li>
      <a href={hashOf({ kind: 'share', shareId: `${id}` })}>
        {isObject(label) ? (label[appearance.language] ?? label.en) : id}
      </a>
      {#if code}<span class="muted">· {t.demoCode} <code translate="no">{code}</code></span>{/if}
    </li>
  {/each}
  {#if portal}<li><ExternalLink href={portal}>{t.demoPortal}</ExternalLink></li>{/if}
</ul>

<style>
  ul {
    --gap: 0.4rem;
  }
</style>
