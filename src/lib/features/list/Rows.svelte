<script lang="ts">
  import './rows.css';
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { getShareContext } from '$lib/app/context/share.ts';
  import { frame } from '$lib/app/frame/frame.svelte.ts';
  import type { Arranged } from '$lib/app/list/arrange.ts';
  import { linesOf } from '$lib/app/list/lines.ts';
  import { maxShortList } from '$lib/app/list/list-state.svelte.ts';
  import { landing } from '$lib/core/i18n/en/landing.ts';
  import { afterPaint } from '$lib/ui/browser/after-paint.ts';
  import { printing } from '$lib/ui/browser/printing.svelte.ts';
  import OnDemand from '$lib/ui/lazy/OnDemand.svelte';
  import PartFailure from '$lib/ui/lazy/PartFailure.svelte';
  import ListLine from './ListLine.svelte';
  import { longList, pager } from './parts.ts';

  /** About a screenful of lines is drawn at a time, so that a key never waits for hundreds. */
  const batch = innerWidth < 700 ? 8 : 20;
  /** Of a long list, a screenful is drawn here, so that it does not wait for the rest. */
  const firstLines = 10;
  const pageSize = 50;

  const { arranged }: { arranged: Arranged } = $props();
  const { listState } = getShareContext();
  const all = $derived(linesOf(arranged, (group) => printing.now || listState.isOpen(group)));
  const unfolded = $derived(all.filter(({ isFolded }) => !isFolded));
  const isLong = $derived(arranged.all.length > maxShortList && all.length > pageSize);
  const isPaged = $derived(frame.sized && unfolded.length > pageSize && !printing.now);
  const isWindowed = $derived(!frame.sized && isLong && !printing.now);
  /** Otherwise every row is in the page, where the browser's own search finds it. */
  const isPartly = $derived(isPaged || (isLong && !printing.now));
  const lines = $derived(isPartly ? unfolded : all);
  const pages = $derived(Math.ceil(lines.length / pageSize));
  const start = $derived(isPaged ? Math.min(listState.pageIndex, pages - 1) * pageSize : 0);

  const view = $derived(arranged.view);
  let isNew = true;
  let drawn = $derived.by(() => {
    void view;
    return isNew && listState.wasShown ? Infinity : frame.sized ? pageSize : batch;
  });
  const length = $derived(
    isPaged ? pageSize : isWindowed ? firstLines : printing.now ? Infinity : drawn,
  );

  $effect(() => {
    isNew = false;
    listState.wasShown = true;
    if (isPaged || isWindowed || drawn >= lines.length) return;
    return afterPaint(() => (drawn += batch));
  });
</script>

{#if isPartly}<p class="muted screen-only">{messages(landing).findHint}</p>{/if}
<div class="card rows" role="list" aria-busy={!isPartly && length < lines.length}>
  {#each lines.slice(start, start + length) as line, offset (offset)}
    <ListLine {line} index={start + offset} total={isPartly ? lines.length : undefined} />
  {/each}
  {#if isWindowed && longList.current}
    <longList.current.default {lines} from={firstLines} />
  {/if}
</div>
{#if isWindowed && longList.failed}
  <PartFailure />
{:else if isPaged}
  <OnDemand part={pager} props={{ lines, pageSize, at: start / pageSize }} />
{/if}

<style>
  .rows {
    overflow: hidden;
    padding: 0;
  }
  .rows > :global(:first-child) {
    margin-top: -1px;
  }
</style>
