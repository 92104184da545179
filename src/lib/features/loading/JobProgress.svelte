<!-- A load that the reader asked for: how far it is, and what it is waiting for. -->
<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { getShareContext } from '$lib/app/context/share.ts';
  import { endsByItself } from '$lib/app/details/fault-watch.svelte.ts';
  import type { Job } from '$lib/app/details/job.svelte.ts';
  import type { Visit } from '$lib/app/visit/visit.svelte.ts';
  import { list } from '$lib/core/i18n/en/list.ts';
  import Progress from '$lib/ui/basics/Progress.svelte';

  interface Props {
    job: Job;
    /** Whose job it is, if not the open share's. */
    visit?: Visit;
    oncancel?: () => void;
  }
  const context = getShareContext();
  const { job, visit = context.visit, oncancel = job.cancel }: Props = $props();
  const t = $derived(messages(list).loading);
  const pause = $derived(job.running ? visit.loader.pause : undefined);
  let seconds = $state(0);

  $effect.pre(() => {
    const end = pause?.resumeAt;
    if (end === undefined) return;
    const count = (): number => (seconds = Math.max(1, Math.ceil((end - Date.now()) / 1000)));
    count();
    const timer = setInterval(count, 1000);
    return () => clearInterval(timer);
  });
</script>

<Progress {job} {oncancel} />
{#if pause && endsByItself(pause)}
  <p class="notice cluster spread screen-only">
    <span role="timer">{pause.resumeAt === undefined ? t.offline : t.limited(seconds)}</span>
    <button class="button" onclick={() => pause && job.stop(pause)}>{t.goOn}</button>
  </p>
{/if}

<style>
  .notice {
    width: 100%;
  }
</style>
