<script lang="ts">
  import { problems } from '$lib/i18n/en/problems.ts';
  import { site } from '$lib/start/site.ts';
  import ExternalLink from '$lib/ui/ExternalLink.svelte';
  import { words } from '$lib/ui/look.svelte.ts';

  const { contactUrl } = site.config;
</script>

{#if contactUrl}
  <p><ExternalLink href={contactUrl}>{words(problems).contact}</ExternalLink></p>
{/if}
