<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { getSite } from '$lib/app/context/site.ts';
  import { problems } from '$lib/core/i18n/en/problems.ts';

  const { config, owner } = getSite();
</script>

{#if config.ownerSignIn && !owner.user}
  <button class="button" aria-disabled={owner.busy} onclick={() => owner.signIn()}>
    {messages(problems).signIn}
  </button>
{/if}
