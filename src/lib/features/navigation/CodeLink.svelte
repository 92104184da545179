<!-- A file and line. It is a link once the reader has said where their code is. -->
<script lang="ts">
  import { getShareContext } from '$lib/app/context/share.ts';
  import type { Place } from '$lib/core/model/finding.ts';
  import { codeLink } from '$lib/core/project/own-code.ts';
  import type { Snippet } from 'svelte';

  const { place, children }: { place: Place | null; children: Snippet } = $props();
  const { project } = getShareContext();
  const href = $derived(place && project.current.location && codeLink(place, project.current));
</script>

{#if href}
  <!-- An editor's link opens no page, so it needs no tab. -->
  <a {href} target={href.startsWith('http') ? '_blank' : undefined} rel="noopener noreferrer">
    {@render children()}
  </a>
{:else}
  {@render children()}
{/if}
