<!-- Once a page of the report shows, fetches what the reader may want next: details, and the viewer's other parts. -->
<script lang="ts">
  import { currentRoute } from '$lib/app/address/navigation.ts';
  import { getShareContext } from '$lib/app/context/share.ts';
  import { getSite } from '$lib/app/context/site.ts';
  import { parts } from '$lib/app/lazy/parts.ts';
  import { parser } from '$lib/ui/markdown/parser.ts';
  import { untrack } from 'svelte';
  import { autoLoadFor, partFor } from './ready.ts';

  const { visit } = getShareContext();
  const autoLoad = autoLoadFor(visit, getSite().config);
  const kind = $derived(currentRoute()?.kind);
  const isShown = $derived(partFor(visit, kind).current !== undefined);

  /** One at a time, to leave the line to the details. With these, the report and its tools work offline. */
  async function fetchParts(): Promise<void> {
    for (const part of [parser, parts.finding, parts.list, parts.chain, parts.tools])
      await part.preload();
  }

  $effect(() => {
    if (!isShown) return;
    const { loader, reporter } = visit;
    const mayBegin = autoLoad > 0 || kind === 'share';
    untrack(() => {
      void reporter.update();
      if (mayBegin) loader.whole.begin(autoLoad);
      void fetchParts();
    });
  });
</script>

<svelte:window
  ononline={() => visit.loader.pause?.failure.kind === 'offline' && visit.loader.resume()}
/>
