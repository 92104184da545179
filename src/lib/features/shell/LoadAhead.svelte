<!-- Once a page of the report shows, fetches what the reader may want next: details, and the viewer's other parts. -->
<script lang="ts">
  import { currentRoute } from '$lib/app/address/navigation.ts';
  import { getShareContext } from '$lib/app/context/share.ts';
  import { getSite } from '$lib/app/context/site.ts';
  import { fetchChunks } from '$lib/features/loading/fetch-chunks.ts';
  import { autoLoadFor, chunkFor } from './ready.ts';

  /** The details go first, but one that hangs must not hold the rest back. */
  const longestWaitMs = 5000;

  const { visit } = getShareContext();
  const autoLoad = autoLoadFor(visit, getSite().config);
  const kind = $derived(currentRoute()?.kind);
  const isShown = $derived(chunkFor(visit, kind).current !== undefined);

  $effect(() => {
    if (!isShown) return;
    const { loader, reporter } = visit;
    const mayBegin = autoLoad > 0 || kind === 'share';
    const timer = setTimeout(() => {
      void reporter.update();
      if (mayBegin) loader.whole.begin(autoLoad);
    });
    return () => clearTimeout(timer);
  });

  $effect(() => {
    if (!isShown) return;
    const timer = setTimeout(fetchChunks, visit.loader.whole.job?.running ? longestWaitMs : 0);
    return () => clearTimeout(timer);
  });
</script>

<svelte:window
  ononline={() => visit.loader.pause?.failure.kind === 'offline' && visit.loader.resume()}
/>
