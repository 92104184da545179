<!-- What goes on behind every page of a share, and that its first paint does not need. -->
<script lang="ts" module>
  const pinning = new Lazy(() => import('$lib/app/checklist/pin-marks.ts'));
</script>

<script lang="ts">
  import { preloadCode } from '$app/navigation';
  import { getShareContext } from '$lib/app/context/share.ts';
  import { Lazy } from '$lib/app/lazy/lazy.svelte.ts';
  import { plannerOf } from '$lib/app/plan/planner.svelte.ts';
  import { hashOf } from '$lib/core/address/address.ts';
  import { runSliced } from '$lib/core/time-slicing/slicer.ts';
  import { failureView } from '$lib/features/access/parts.ts';
  import PlaceKeeper from '$lib/features/list/PlaceKeeper.svelte';
  import AutoLoad from '$lib/features/loading/AutoLoad.svelte';
  import { afterPaint } from '$lib/ui/browser/after-paint.ts';
  import { surviveTranslation } from '$lib/ui/browser/translation.ts';
  import { parser } from '$lib/ui/markdown/parser.ts';
  import { untrack } from 'svelte';
  import Shortcuts from './Shortcuts.svelte';

  const { visit, checklist } = getShareContext();
  const planner = $derived(plannerOf(visit));
  /** As text, so that typing a note does not plan again. */
  const statuses = $derived([...checklist.marks].map(([key, { status }]) => key + status).join());

  // With these at hand, a finding opens in one round trip, and going offline can still be explained.
  $effect(() =>
    afterPaint(() => {
      const anyFinding = hashOf({ kind: 'finding', shareId: '-', vulId: '-' });
      void preloadCode(location.pathname + anyFinding).catch(() => undefined);
      failureView.preload();
      parser.preload();
    }),
  );

  $effect(() => surviveTranslation(document.body));
  $effect.pre(() => planner.followFindings());
  $effect.pre(() => {
    void statuses;
    return planner.followPlan(checklist);
  });

  $effect(() => {
    const rows = visit.share?.rows ?? [];
    const stored = untrack(() => [...checklist.marks.keys()]);
    const isNeeded =
      rows.some(({ id, key }) => id !== key) || stored.some((key) => key.includes('~'));
    const part = isNeeded && pinning.current;
    return part ? untrack(() => runSliced(part.pinMarks(checklist, rows))) : undefined;
  });
</script>

<AutoLoad />
<PlaceKeeper />
<Shortcuts />
