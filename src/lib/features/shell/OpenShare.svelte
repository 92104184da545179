<!-- What surrounds every page of an open share, and outlives each of them. -->
<script lang="ts">
  import { beforeNavigate } from '$app/navigation';
  import type { Checklist } from '$lib/app/checklist/checklist.svelte.ts';
  import { getVisit, setShareContext } from '$lib/app/context/share.ts';
  import { ListState } from '$lib/app/list/list-state.svelte.ts';
  import { ProjectSettings } from '$lib/app/project/project-settings.svelte.ts';
  import LinkArrival from '$lib/features/checklist/LinkArrival.svelte';
  import PinMarks from '$lib/features/checklist/PinMarks.svelte';
  import HoldRows from '$lib/features/list/HoldRows.svelte';
  import PlaceKeeper from '$lib/features/list/PlaceKeeper.svelte';
  import RecordVisit from '$lib/features/my-reports/RecordVisit.svelte';
  import { surviveTranslation } from '$lib/ui/browser/translation.ts';
  import { untrack, type Snippet } from 'svelte';
  import LoadAhead from './LoadAhead.svelte';
  import Shortcuts from './Shortcuts.svelte';

  const { checklist, children }: { checklist: Checklist; children: Snippet } = $props();
  const visit = getVisit();
  const { listState, project } = setShareContext(
    untrack(() => ({
      visit,
      checklist,
      listState: new ListState(visit, checklist),
      project: new ProjectSettings(visit.share?.project, visit.shareId),
    })),
  );

  $effect.pre(() => listState.followTraits());
  $effect.pre(() => listState.follow());
  $effect(() => surviveTranslation(document.body));
  beforeNavigate(({ type }) => type === 'goto' || listState.stopTyping());
</script>

<svelte:window onstorage={(event) => project.hear(event)} />

{#if visit.savedCopy}<visit.savedCopy.Banner copy={visit.savedCopy} />{/if}
<LinkArrival />
{@render children()}
<LoadAhead />
<HoldRows />
<PlaceKeeper />
<PinMarks />
<RecordVisit />
<Shortcuts />
