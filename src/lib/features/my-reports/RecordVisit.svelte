<!-- Lists the open report among the reader's own, and keeps its progress there up to date. -->
<script lang="ts">
  import { getShareContext } from '$lib/app/context/share.ts';
  import { getSite } from '$lib/app/context/site.ts';
  import { listedProgress } from '$lib/app/my-reports/listed-progress.ts';
  import { untrack } from 'svelte';

  const { visit, checklist, project } = getShareContext();
  const { myReports } = getSite();
  const isKept = $derived(myReports.copies.of(visit.shareId).length > 0);
  const hasWork = $derived(isKept || checklist.marks.size > 0);
  /** A file that is only looked at leaves no trace. */
  const isRecorded = $derived(myReports.isRecording && (!visit.saved || hasWork));
  const add = (): void => untrack(() => myReports.add(visit.shareId));

  $effect(() => void myReports.copies.load());
  $effect(() => void (isRecorded && add()));
  // Another tab may have forgotten the report. What is stored after that must be listed too, or nothing could erase it.
  $effect(() => void (isRecorded && hasWork && add()));

  $effect(() => {
    const { share, report, saved, code } = visit;
    if (!isRecorded || !share) return;
    void hasWork;
    const isNamed = saved
      ? untrack(() => myReports.listings.get(visit.shareId)?.about)
      : code.accepted === null;
    const counted = report && { progress: listedProgress(share, checklist.marks, report.rows) };
    const shown = isNamed || isKept ? counted : { progress: null };
    const changes = { settings: project.storedAs, ...shown };
    untrack(() => myReports.update(visit, changes));
  });
</script>
