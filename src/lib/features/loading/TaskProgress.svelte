<script lang="ts">
  import type { Task } from '$lib/app/tasks/task.svelte.ts';
  import Progress from '$lib/ui/basics/Progress.svelte';
  import JobProgress from './JobProgress.svelte';

  const { task, oncancel = task.cancel }: { task: Task; oncancel?: () => void } = $props();
</script>

{#if task.working && task.fetching}
  <JobProgress {...task.fetching} {oncancel} />
{:else if task.working}
  <Progress job={{ done: 0, total: 0, running: true }} {oncancel} />
{/if}
