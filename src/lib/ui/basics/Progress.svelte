<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { shell } from '$lib/core/i18n/en/shell.ts';
  import { catchFocus } from '$lib/ui/browser/attention.svelte.ts';

  interface Props {
    /** With no total, or once it has stopped running, there is no figure to give. */
    job: { done: number; total: number; running: boolean };
    oncancel: () => void;
  }

  const { job, oncancel }: Props = $props();
  const t = $derived(messages(shell));
  const isCounted = $derived(job.running && job.total > 0);
</script>

<div class="cluster muted screen-only">
  <progress max={job.total} value={isCounted ? job.done : undefined} aria-label={t.loading}
  ></progress>
  {isCounted ? t.progress(job.done, job.total) : t.working}
  <button class="button quiet" onclick={oncancel} {@attach catchFocus}>{t.cancel}</button>
</div>
