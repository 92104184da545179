<script lang="ts">
  import { currentQuery, setOptions } from '$lib/app/address/navigation.ts';
  import { appearance, messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { getSite } from '$lib/app/context/site.ts';
  import type { Preferences } from '$lib/app/storage/preferences.ts';
  import { homeHash } from '$lib/core/address/address.ts';
  import { shell } from '$lib/core/i18n/en/shell.ts';
  import { languageNames, languages } from '$lib/core/i18n/languages.ts';

  const t = $derived(messages(shell));
  const { config, configFault, owner } = getSite();
  const { brand, ownerSignIn } = config;
  const otherLanguages = $derived(languages.filter((each) => each !== appearance.language));
  const otherTheme = $derived(appearance.theme === 'dark' ? 'light' : 'dark');
  const signIn = $derived(owner.busy ? t.signingIn : t.signIn);

  /** Stores a preference, and removes its URL option, which would otherwise override it at the next reload. */
  function choose(choice: Partial<Preferences>, option: string): void {
    appearance.choose(choice);
    if (currentQuery().has(option)) void setOptions({ [option]: null });
  }
</script>

<header class="site-header screen-only">
  <div class="page-width cluster">
    <a class="brand" href={homeHash}>
      <img class={{ own: brand?.logo }} src={brand?.logo ?? 'favicon.svg'} alt="" height="24" />
      {brand?.name ?? t.name}
    </a>
    <!-- Keyed by position, so that the button keeps the focus when a click changes the language that it offers. -->
    {#each otherLanguages as language, index (index)}
      <button class="button quiet" lang={language} onclick={() => choose({ language }, 'lang')}>
        {languageNames[language]}
      </button>
    {/each}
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
    {#if ownerSignIn && !owner.user && !configFault}
      <button
        class="button quiet owner"
        aria-label={signIn}
        title={signIn}
        aria-disabled={owner.busy}
        onclick={() => owner.signIn()}
      >
        <svg viewBox="0 0 16 16" width="16" height="16" aria-hidden="true">
          <path d="M8 1a3 3 0 0 1 0 7a3 3 0 0 1 0-7M1 15a7 6 0 0 1 14 0" fill="currentColor" />
        </svg>
        <span>{signIn}</span>
      </button>
    {/if}
  </div>
</header>

<style>
  .site-header {
    border-bottom: 1px solid var(--rule);
    background: var(--surface);
  }
  .cluster {
    gap: 0;
    min-height: 3.25rem;
  }
  .brand {
    display: flex;
    flex: 1 1 2rem;
    gap: 0.5rem;
    align-items: center;
    color: inherit;
    font-size: var(--small);
    font-weight: 650;
    line-height: 1.2;
    text-decoration: none;
  }
  .brand img {
    flex: none;
    min-width: 24px;
    max-width: 8rem;
    object-fit: contain;
  }
  /* An operator's logo is assumed to be designed for a light background. */
  :global([data-theme='dark']) .own {
    border-radius: 2px;
    background: #fff;
    box-shadow: 0 0 0 3px #fff;
  }
  .button.owner {
    color: var(--muted);
    font-weight: 400;
  }
  @media (max-width: 40rem) {
    .owner span {
      display: none;
    }
  }
</style>
