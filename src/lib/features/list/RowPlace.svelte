<!-- A row's place: the file's name and line, then its folder without the prefix that all the share's files have. -->
<script lang="ts">
  import { getShareContext } from '$lib/app/context/share.ts';
  import { placeText, type Heading } from '$lib/core/model/finding.ts';
  import { shortFolder, splitPath } from '$lib/core/text/paths.ts';
  import { highlighted } from './highlighted.ts';

  const { heading, terms }: { heading: Heading; terms: string[] } = $props();
  const { listState } = getShareContext();
  const { place, location } = $derived(heading);
  const [folder, name] = $derived(splitPath(place ? placeText(place) : ''));
  const shownFolder = $derived(shortFolder(folder, listState.traits?.folder ?? ''));
  /** The location, such as a package, is shown too if there is no line number and it does not repeat the file. */
  const shownLocation = $derived.by(() => {
    if (place?.line) return null;
    const repeatsFile = place?.file && location?.includes(place.file);
    return repeatsFile ? null : location;
  });
</script>

{#if shownLocation}<code {@attach highlighted(shownLocation, terms)}></code>{/if}
{#if name}<code {@attach highlighted(name, terms)}></code>{/if}
{#if shownFolder}<code class="muted folder" title={folder} {@attach highlighted(shownFolder, terms)}
  ></code>{/if}
