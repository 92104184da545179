<script lang="ts">
  import { beforeNavigate } from '$app/navigation';
  import { terms } from '$lib/i18n/en/terms.ts';
  import { setReader, type Reader } from '$lib/reader/reader.ts';
  import { endVisit } from '$lib/reader/visits.ts';
  import Loading from '$lib/ui/Loading.svelte';
  import { words } from '$lib/ui/look.svelte.ts';
  import { untrack, type Snippet } from 'svelte';
  import { later, obstacle, savedBanner } from './parts.ts';

  const { reader, children }: { reader: Reader; children: Snippet } = $props();
  const { visit, listing, checklist } = setReader(untrack(() => reader));

  $effect.pre(() => listing.follow());
  $effect(() => {
    const rows = visit.share?.rows ?? [];
    untrack(() => checklist.adopt(rows));
  });
  $effect(() => () => endVisit(visit));

  $effect(() => {
    if (!visit.share) return;
    // A frame's callback runs before its paint, and a timer set in it runs after.
    const painted = (): void => void (visit.painted = true);
    const frame = requestAnimationFrame(() => setTimeout(painted));
    // A tab in the background has no frames.
    const timer = setTimeout(painted, 1000);
    return () => {
      cancelAnimationFrame(frame);
      clearTimeout(timer);
    };
  });

  beforeNavigate(({ type }) => type === 'goto' || listing.stopTyping());
</script>

<svelte:window onstorage={(event) => checklist.hear(event)} />

{#if visit.opened?.ok}
  {#if visit.saved && savedBanner.current}<savedBanner.current.default />{/if}
  {#if visit.opened.value.reply.notUtf8 || visit.records.notUtf8}
    <p class="notice garbled">{words(terms).notUtf8}</p>
  {/if}
  {@render children()}
  {#if visit.painted && later.current}
    <later.current.Keys />
    <later.current.Background />
  {/if}
{:else if visit.opened && obstacle.current}
  <obstacle.current.default
    failure={visit.opened.failure}
    about="share"
    retry={() => visit.restart()}
    submit={(code) => visit.submit(code)}
  />
{:else}
  <Loading page failed={obstacle.failed} />
{/if}

<style>
  .garbled {
    margin-bottom: 1.5rem;
  }
</style>
