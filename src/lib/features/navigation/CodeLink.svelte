<!-- Wraps a file and line in a link to the reader's own code, once they have said where that code is. -->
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
  <!-- A vscode:// link loads no page, so it needs no new tab. -->
  <a {href} target={href.startsWith('http') ? '_blank' : undefined} rel="noopener noreferrer">
    {@render children()}
  </a>
{:else}
  {@render children()}
{/if}
