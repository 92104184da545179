<!-- Lists the shares that a running demo service announces. The site itself holds none of them. -->
<script lang="ts">
  import { home } from '$lib/i18n/en/home.ts';
  import { safeAddress } from '$lib/markdown/links.ts';
  import { isObject, type JsonObject } from '$lib/model/json.ts';
  import { unescaped } from '$lib/model/paths.ts';
  import { jsonOf } from '$lib/storage/stored.ts';
  import ExternalLink from '$lib/ui/ExternalLink.svelte';
  import { look, words } from '$lib/ui/look.svelte.ts';

  const { header }: { header: string } = $props();
  const t = $derived(words(home));
  const offer: JsonObject = $derived([jsonOf(unescaped(header))].find(isObject) ?? {});
  const shares = $derived(Array.isArray(offer.shares) ? offer.shares.filter(isObject) : []);
  const portal = $derived(safeAddress(`${offer.portal}`));
</script>

<h2>{t.demo}</h2>
<ul class="bare stack">
  {#each shares as { id, label, code } (id)}
    <li>
      <a href="#/share/{encodeURIComponent(`${id}`)}">
        {isObject(label) ? label[look.language] : id}
      </a>
      {#if code}<span class="muted">· {t.demoCode} <code>{code}</code></span>{/if}
    </li>
  {/each}
  {#if portal}<li><ExternalLink href={portal}>{t.demoPortal}</ExternalLink></li>{/if}
</ul>

<style>
  ul {
    --gap: 0.4rem;
  }
</style>
