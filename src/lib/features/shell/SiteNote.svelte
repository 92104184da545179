<!-- Says who runs this site. The text comes only from config.json, so a report can't forge it. -->
<script lang="ts">
  import { appearance, messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { getSite } from '$lib/app/context/site.ts';
  import { textInLanguage } from '$lib/core/config/settings.ts';
  import { shell } from '$lib/core/i18n/en/shell.ts';

  /** `hasContact` is false on a failure's page, which has its own contact link. */
  const { hasContact }: { hasContact: boolean } = $props();
  const { config } = getSite();
  const t = $derived(messages(shell));
  const about = $derived(textInLanguage(config.about, appearance.language));
  const contact = $derived(hasContact && config.contactUrl);
</script>

{#if about || contact}
  <aside class="muted" aria-label={t.aboutSite}>
    <strong>{t.aboutSite}</strong>
    <span class="plain">{about}</span>
    {#if contact}<a href={contact} target="_blank" rel="noopener noreferrer">{t.contact}</a>{/if}
  </aside>
{/if}

<style>
  aside {
    margin-bottom: 0.75rem;
    padding-bottom: 0.6rem;
    border-bottom: 1px solid var(--rule);
    line-height: 1.4;
  }
  strong {
    margin-right: 0.25em;
  }
</style>
