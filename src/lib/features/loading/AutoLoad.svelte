<!-- Lets details load by themselves, and the list show them when that moves nothing under the reader. -->
<script lang="ts">
  import { currentRoute } from '$lib/app/address/navigation.ts';
  import { getShareContext } from '$lib/app/context/share.ts';
  import { getSite } from '$lib/app/context/site.ts';
  import { loaderOf } from '$lib/app/details/loader.svelte.ts';
  import { defaults } from '$lib/core/config/settings.ts';
  import { afterPaint } from '$lib/ui/browser/after-paint.ts';
  import { untrack } from 'svelte';

  /** A row is fetched ahead only once the pointer or the focus has rested on it this long. */
  const restingMs = 250;

  const { visit, listState } = getShareContext();
  const { config } = getSite();
  const savesData = Reflect.get(Object(Reflect.get(navigator, 'connection')), 'saveData') === true;
  const limit = visit.saved ? defaults.autoLoad : savesData ? 0 : config.autoLoad;
  const loader = $derived(loaderOf(visit));
  const mayBegin = $derived(limit > 0 || currentRoute()?.kind === 'share');
  /** The pointer has moved over a row, and does not merely happen to be where one appeared. */
  let hasPointed = false;
  /** The reader has begun to use the list, so it no longer rearranges itself. */
  let isInUse = false;
  /** The row that the pointer or the focus is on. */
  let resting = $state<string>();

  $effect(() => {
    const current = loader;
    return mayBegin ? afterPaint(() => current.loadUnasked(limit)) : undefined;
  });

  $effect(() => {
    if (!visit.records.isListOutdated) return;
    const top = document.querySelector('[data-list]')?.getBoundingClientRect().top ?? Infinity;
    const isScrolled = scrollY > 0 && top < innerHeight;
    untrack(() => {
      const isAiming = hasPointed && resting !== undefined;
      const isEmpty = listState.arranged?.rows.length === 0;
      if (isEmpty || !(isInUse || isScrolled || isAiming)) visit.records.publish();
    });
  });

  // A list that the reader rearranges may as well be up to date.
  $effect(() => {
    void listState.view;
    untrack(() => visit.records.isListOutdated && visit.records.publish());
  });

  $effect(() => {
    const row = resting === undefined ? undefined : visit.records.byKey.get(resting);
    return row && loader.expect(row, restingMs);
  });

  const around = ({ target }: Event, selector: string): HTMLElement | null =>
    target instanceof Element ? target.closest(selector) : null;
  const rest = (event: Event): void =>
    void (resting = around(event, '[data-finding]')?.dataset.finding);
  const leave = (): void => void (resting = undefined);
  const use = (event: Event): void => void (isInUse ||= around(event, '[data-list]') !== null);
</script>

<svelte:window
  onpointerover={rest}
  onpointerout={leave}
  onpointermove={() => (hasPointed ||= resting !== undefined)}
  onpointerdown={use}
  onfocusin={(event) => {
    use(event);
    rest(event);
  }}
  oninput={use}
  ononline={() => loader.pause?.failure.kind === 'offline' && loader.resume()}
/>
