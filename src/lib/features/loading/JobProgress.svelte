<!-- Work that the reader asked for: how far it is, and what it is waiting for. -->
<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { endsByItself } from '$lib/app/details/fault-watch.svelte.ts';
  import type { Job } from '$lib/app/details/job.svelte.ts';
  import type { Visit } from '$lib/app/visit/visit.svelte.ts';
  import { list } from '$lib/core/i18n/en/list.ts';
  import { shell } from '$lib/core/i18n/en/shell.ts';
  import { catchFocus } from '$lib/ui/browser/attention.svelte.ts';

  interface Props {
    /** With none, or once it has ended, there is no figure to give. */
    job?: Job;
    /** Whose job it is. */
    visit?: Visit;
    oncancel: () => void;
  }
  const { job, visit, oncancel }: Props = $props();
  const t = $derived(messages(list).loading);
  const { loading, progress, working, cancel } = $derived(messages(shell));
  const counted = $derived(job?.running && job.total > 0 ? job : undefined);
  const pause = $derived(job?.running ? visit?.loader.pause : undefined);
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

<div class="cluster muted screen-only">
  <progress max={counted?.total} value={counted?.done} aria-label={loading}></progress>
  {counted ? progress(counted.done, counted.total) : working}
  <button class="button quiet" onclick={oncancel} {@attach catchFocus}>{cancel}</button>
</div>
{#if pause && endsByItself(pause)}
  <p class="notice cluster spread screen-only">
    <span role="timer">{pause.resumeAt === undefined ? t.offline : t.limited(seconds)}</span>
    <button class="button" onclick={() => pause && job?.stop(pause)}>{t.goOn}</button>
  </p>
{/if}

<style>
  .notice {
    width: 100%;
  }
</style>
