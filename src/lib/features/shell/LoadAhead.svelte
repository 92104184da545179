<!-- Once the current page's chunk has loaded, starts the background load and then preloads the other chunks. -->
<script lang="ts">
  import { currentRoute } from '$lib/app/address/navigation.ts';
  import { getShareContext } from '$lib/app/context/share.ts';
  import { getSite } from '$lib/app/context/site.ts';
  import { preloadChunks } from '$lib/features/loading/preload-chunks.ts';
  import { autoLoadFor, chunkFor } from './preload.ts';

  /** The chunks wait for the details, but only this long, in case a request hangs. */
  const longestWaitMs = 5000;

  const { visit } = getShareContext();
  const autoLoad = autoLoadFor(visit, getSite().config);
  const kind = $derived(currentRoute()?.kind);
  const isShown = $derived(chunkFor(visit, kind).current !== undefined);

  $effect(() => {
    if (!isShown) return;
    const { loader, reporter } = visit;
    // Even with `autoLoad` at 0, the landing page needs some details, such as those of findings listed only by id.
    const mayBegin = autoLoad > 0 || kind === 'share';
    const timer = setTimeout(() => {
      void reporter.update();
      if (mayBegin) loader.shareLoad.begin(autoLoad);
    });
    return () => clearTimeout(timer);
  });

  $effect(() => {
    if (!isShown) return;
    const timer = setTimeout(
      preloadChunks,
      visit.loader.shareLoad.job?.running ? longestWaitMs : 0,
    );
    return () => clearTimeout(timer);
  });

  function ononline(): void {
    if (visit.loader.pause?.failure.kind === 'offline') void visit.loader.resume();
  }
</script>

<svelte:window {ononline} />
