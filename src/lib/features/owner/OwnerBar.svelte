<!-- The bar for a signed-in owner, and the notice of a sign-in that failed. -->
<script lang="ts">
  import { page } from '$app/state';
  import { currentRoute } from '$lib/app/address/navigation.ts';
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { getSite } from '$lib/app/context/site.ts';
  import type { Visit } from '$lib/app/visit/visit.svelte.ts';
  import { fillTemplate, unknownPlaceholders } from '$lib/core/address/template.ts';
  import { signIn } from '$lib/core/i18n/en/sign-in.ts';
  import ExternalLink from '$lib/ui/basics/ExternalLink.svelte';
  import BeforeSending from './BeforeSending.svelte';

  const { config, owner } = getSite();
  const t = $derived(messages(signIn));
  const visit: Visit | undefined = $derived(page.data.visit?.saved ? undefined : page.data.visit);
  const session = $derived(owner.user && owner.session);
  const asRecipient = $derived(session?.asRecipient);
  const isOnSharePage = $derived(currentRoute()?.kind === 'share');
  const manageUrl = $derived(
    visit && config.consoleUrl && fillTemplate(config.consoleUrl, { share: visit.shareId }),
  );

  for (const name of unknownPlaceholders(config.consoleUrl ?? '', ['share']))
    console.warn(`vulshare-viewer: "consoleUrl" holds ${name}, but only {shareId} is filled in.`);
</script>

<div class="stack screen-only">
  {#if owner.user && session}
    <p class={['cluster spread', asRecipient ? 'notice' : 'muted']}>
      {asRecipient ? messages(signIn).sending.isRecipient : t.signedIn(owner.user.name)}
      <span class="cluster">
        {#if manageUrl}<ExternalLink href={manageUrl}>{t.manage}</ExternalLink>{/if}
        {#if visit || asRecipient}
          <button class="button" onclick={() => session.viewAsRecipient(!asRecipient)}>
            {messages(signIn).sending[asRecipient ? 'asOwner' : 'asRecipient']}
          </button>
        {/if}
        <button class="button" onclick={() => owner.signOut()}>{t.signOut}</button>
      </span>
    </p>
    {#if visit && !asRecipient}{#key visit}<BeforeSending {visit} open={isOnSharePage} />{/key}{/if}
  {/if}
  {#if owner.problem}
    <p class="notice cluster spread" role="alert">
      <span>{t.problems[owner.problem]}</span>
      <button class="button quiet" onclick={() => (owner.problem = null)}>{t.dismiss}</button>
    </p>
  {/if}
</div>

<style>
  .stack {
    margin-bottom: 1rem;
  }
  [role='alert'] > span {
    flex: 1 1 12rem;
  }
</style>
