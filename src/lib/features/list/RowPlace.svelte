<!-- Where a finding is: its file's name and line first, then the folder, less what the whole share has in common. -->
<script lang="ts">
  import { getShareContext } from '$lib/app/context/share.ts';
  import { placeText, type Heading } from '$lib/core/model/finding.ts';
  import { shortFolder, splitPath } from '$lib/core/text/paths.ts';
  import { marked } from './marked.ts';

  const { heading, terms }: { heading: Heading; terms: string[] } = $props();
  const { listState } = getShareContext();
  const { place, location } = $derived(heading);
  const [folder, name] = $derived(splitPath(place ? placeText(place) : ''));
  const shown = $derived(shortFolder(folder, listState.traits?.folder ?? ''));
  /** A package is as telling as its file. */
  const within = $derived(
    !place?.line && !(place?.file && location?.includes(place.file)) && location,
  );
</script>

{#if within}<code {@attach marked(within, terms)}></code>{/if}
{#if name}<code {@attach marked(name, terms)}></code>{/if}
{#if shown}<code class="muted folder" title={folder} {@attach marked(shown, terms)}></code>{/if}
