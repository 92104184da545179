<script lang="ts">
  import { shell } from '$lib/i18n/en/shell.ts';
  import { owner } from '$lib/owner/owner.svelte.ts';
  import { setOptions } from '$lib/reader/address.ts';
  import { site } from '$lib/start/site.ts';
  import type { Preferences } from '$lib/storage/preferences.ts';
  import { look, words } from '$lib/ui/look.svelte.ts';

  const t = $derived(words(shell));
  const { brand, ownerSignIn } = site.config;
  const otherLanguage = $derived(look.language === 'en' ? 'zh-CN' : 'en');
  const otherTheme = $derived(look.theme === 'dark' ? 'light' : 'dark');

  /** The address would otherwise undo the choice at the next reload. */
  function choose(choice: Partial<Preferences>, option: string): void {
    look.choose(choice);
    if (location.hash.includes(`${option}=`)) void setOptions({ [option]: null });
  }
</script>

<header class="site-header screen-only">
  <div class="page-width cluster">
    <a class="brand" href="#/">
      <img src={brand?.logo ?? 'favicon.svg'} alt="" height="24" />
      <span>{brand?.name ?? t.name}</span>
    </a>
    <button
      class="button quiet"
      lang={otherLanguage}
      onclick={() => choose({ language: otherLanguage }, 'lang')}
    >
      {t.otherLanguage}
    </button>
    <button
      class="button quiet"
      aria-label={t.themes[otherTheme]}
      title={t.themes[otherTheme]}
      onclick={() => choose({ theme: otherTheme }, 'theme')}
    >
      <svg viewBox="0 0 16 16" width="16" height="16" aria-hidden="true">
        <circle cx="8" cy="8" r="7" fill="none" stroke="currentColor" stroke-width="1.5" />
        <path d="M8 1a7 7 0 0 1 0 14z" fill="currentColor" />
      </svg>
    </button>
    {#if ownerSignIn && !owner.user && site.problems?.length === 0}
      <button class="button quiet" aria-disabled={owner.busy} onclick={() => owner.signIn()}>
        {owner.busy ? t.signingIn : t.signIn}
      </button>
    {/if}
  </div>
</header>
