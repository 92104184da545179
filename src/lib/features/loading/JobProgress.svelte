<!--
  A progress bar with Cancel, for work that the reader asked for. It also says when a rate limit or a lost connection
  has paused the work.
-->
<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { endsByItself } from '$lib/app/details/fault-watch.svelte.ts';
  import type { Job } from '$lib/app/details/job.svelte.ts';
  import type { Visit } from '$lib/app/visit/visit.svelte.ts';
  import { list } from '$lib/core/i18n/en/list.ts';
  import { shell } from '$lib/core/i18n/en/shell.ts';
  import { recoverFocus } from '$lib/ui/browser/accessibility.svelte.ts';

  interface Props {
    /** Without a running job, the bar is indeterminate. */
    job?: Job;
    /** The visit whose loader runs the job. */
    visit?: Visit;
    oncancel: () => void;
  }
  const { job, visit, oncancel }: Props = $props();
  const t = $derived(messages(list).loading);
  const { loading, progress, working, cancel } = $derived(messages(shell));
  const measurableJob = $derived(job?.running && job.total > 0 ? job : undefined);
  const pause = $derived(job?.running ? visit?.loader.pause : undefined);
  let secondsLeft = $state(0);

  $effect.pre(() => {
    const end = pause?.resumeAt;
    if (end === undefined) return;
    const updateCountdown = (): void => {
      secondsLeft = Math.max(1, Math.ceil((end - Date.now()) / 1000));
    };
    updateCountdown();
    const timer = setInterval(updateCountdown, 1000);
    return () => clearInterval(timer);
  });
</script>

<div class="cluster muted screen-only">
  <progress max={measurableJob?.total} value={measurableJob?.done} aria-label={loading}></progress>
  {measurableJob ? progress(measurableJob.done, measurableJob.total) : working}
  <button class="button quiet" onclick={oncancel} {@attach recoverFocus}>{cancel}</button>
</div>
{#if pause && endsByItself(pause)}
  <p class="notice cluster spread screen-only">
    <span role="timer">{pause.resumeAt === undefined ? t.offline : t.limited(secondsLeft)}</span>
    <button class="button" onclick={() => pause && job?.stop(pause)}>{t.goOn}</button>
  </p>
{/if}

<style>
  .notice {
    width: 100%;
  }
</style>
