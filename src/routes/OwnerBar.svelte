<script lang="ts">
  import { page } from '$app/state';
  import { signIn } from '$lib/i18n/en/sign-in.ts';
  import { owner } from '$lib/owner/owner.svelte.ts';
  import { site } from '$lib/start/site.ts';
  import ExternalLink from '$lib/ui/ExternalLink.svelte';
  import { words } from '$lib/ui/look.svelte.ts';

  const t = $derived(words(signIn));
  const manageUrl = $derived(
    page.params.source === 'share' &&
      site.config.consoleUrl?.replaceAll(
        '{shareId}',
        encodeURIComponent(page.params.shareId ?? ''),
      ),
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
