<!-- Copies an invitation to the share, in a language that the owner chooses for the recipient. -->
<script lang="ts">
  import { viewerLinkTo } from '$lib/app/address/links.svelte.ts';
  import { appearance, messages, translationInto } from '$lib/app/appearance/appearance.svelte.ts';
  import { localeFor } from '$lib/app/storage/preferences.ts';
  import { signIn } from '$lib/core/i18n/en/sign-in.ts';
  import { languageNames, languages } from '$lib/core/i18n/languages.ts';
  import CopyButton from '$lib/ui/basics/CopyButton.svelte';
  import ChunkFailure from '$lib/ui/lazy/ChunkFailure.svelte';
  import { invitationText, type Invitation } from './invitation.ts';

  const { expiresAt, code }: Omit<Invitation, 'link'> = $props();
  const t = $derived(messages(signIn).sending);
  let language = $derived(appearance.language);
  const translation = $derived(translationInto(language));

  // Loads the language as soon as it is chosen, since some browsers refuse a copy that has waited for the network.
  $effect(() => void translation?.current);

  async function text(): Promise<string | undefined> {
    if (translation && !(await translation.load())) return undefined;
    const words = (translation ? messages(signIn, translation) : signIn).sending;
    const link = viewerLinkTo('share');
    return invitationText({ link, expiresAt, code }, words, localeFor(language));
  }
</script>

<CopyButton {text} label={t.copy} />
<select class="field" aria-label={t.language} bind:value={language}>
  {#each languages as each (each)}
    <option value={each} lang={each}>{languageNames[each]}</option>
  {/each}
</select>
{#if translation?.failed}<ChunkFailure />{/if}

<style>
  select.field {
    font-size: var(--small);
  }
</style>
