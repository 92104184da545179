<script lang="ts">
  import { page } from '$app/state';
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { getSite } from '$lib/app/context/site.ts';
  import { shareIdOf } from '$lib/core/address/address.ts';
  import { signIn } from '$lib/core/i18n/en/sign-in.ts';
  import ExternalLink from '$lib/ui/basics/ExternalLink.svelte';

  const { config, owner } = getSite();
  const t = $derived(messages(signIn));
  const shareId = $derived(shareIdOf(page.url.hash));
  const manageUrl = $derived(
    shareId !== null && config.consoleUrl?.replaceAll('{shareId}', encodeURIComponent(shareId)),
  );
</script>

<div class="stack screen-only">
  {#if owner.user}
    <p class="cluster spread muted">
      {t.signedIn(owner.user.name)}
      <span class="cluster">
        {#if manageUrl}<ExternalLink href={manageUrl}>{t.manage}</ExternalLink>{/if}
        <button class="button" onclick={() => owner.signOut()}>{t.signOut}</button>
      </span>
    </p>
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
  .notice > span {
    flex: 1 1 12rem;
  }
</style>
