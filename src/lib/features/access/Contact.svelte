<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { getSite } from '$lib/app/context/site.ts';
  import { problems } from '$lib/core/i18n/en/problems.ts';
  import ExternalLink from '$lib/ui/basics/ExternalLink.svelte';

  const { contactUrl } = getSite().config;
</script>

{#if contactUrl}
  <p><ExternalLink href={contactUrl}>{messages(problems).contact}</ExternalLink></p>
{/if}
