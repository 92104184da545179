<!-- The layout of an open share. It provides the share's context, and stays mounted as its pages change. -->
<script lang="ts">
  import { beforeNavigate } from '$app/navigation';
  import type { Checklist } from '$lib/app/checklist/checklist.svelte.ts';
  import { getVisit, setShareContext } from '$lib/app/context/share.ts';
  import { ListState } from '$lib/app/list/list-state.svelte.ts';
  import { ProjectSettings } from '$lib/app/project/project-settings.svelte.ts';
  import IncomingProgressLink from '$lib/features/checklist/IncomingProgressLink.svelte';
  import PinMarks from '$lib/features/checklist/PinMarks.svelte';
  import HoldRows from '$lib/features/list/HoldRows.svelte';
  import ReturnToRow from '$lib/features/list/ReturnToRow.svelte';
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
  // A link or Back discards a search that has not reached the address. The search itself gets there by `goto`.
  beforeNavigate(({ type }) => {
    if (type !== 'goto') listState.stopTyping();
  });
</script>

<svelte:window onstorage={(event) => project.onStorageChange(event)} />

{#if visit.savedCopy}<visit.savedCopy.Banner copy={visit.savedCopy} />{/if}
<IncomingProgressLink />
{@render children()}
<LoadAhead />
<HoldRows />
<ReturnToRow />
<PinMarks />
<RecordVisit />
<Shortcuts />
