<script lang="ts">
  import type { Task } from '$lib/app/tasks/task.svelte.ts';
  import JobProgress from './JobProgress.svelte';

  const { task, oncancel = task.cancel }: { task: Task; oncancel?: () => void } = $props();
</script>

{#if task.working}<JobProgress {...task.fetching} {oncancel} />{/if}
