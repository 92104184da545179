<script lang="ts">
  import { problems } from '$lib/i18n/en/problems.ts';
  import { owner } from '$lib/owner/owner.svelte.ts';
  import { site } from '$lib/start/site.ts';
  import { words } from '$lib/ui/look.svelte.ts';
</script>

{#if site.config.ownerSignIn && !owner.user}
  <button class="button" aria-disabled={owner.busy} onclick={() => owner.signIn()}>
    {words(problems).signIn}
  </button>
{/if}
