<!-- Saves the whole report as a saved copy (JSON), and asks nothing. -->
<script lang="ts">
  import { getShareContext } from '$lib/app/context/share.ts';
  import { getSite } from '$lib/app/context/site.ts';
  import { onMount } from 'svelte';
  import { ExportJob } from './export-job.svelte.ts';
  import ExportOutcome from './ExportOutcome.svelte';
  import InAppNotice from './InAppNotice.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const job = new ExportJob(getShareContext(), getSite().config);

  onMount(() => {
    void job.run({ choice: 'json', scope: 'whole' });
    return job.task.cancel;
  });
</script>

<div class="card stack screen-only">
  <InAppNotice />
  <ExportOutcome {job} oncancel={onclose} />
</div>

<style>
  div {
    font-size: var(--small);
  }
</style>
