<!-- Renders nothing. Adds the open report to "My reports", and keeps its progress there up to date. -->
<script lang="ts">
  import { getShareContext } from '$lib/app/context/share.ts';
  import { getSite } from '$lib/app/context/site.ts';
  import { listedProgress } from '$lib/app/my-reports/listed-progress.ts';
  import { untrack } from 'svelte';

  const { visit, checklist, project } = getShareContext();
  const { myReports } = getSite();
  const isKept = $derived(myReports.copies.of(visit.shareId).length > 0);
  const hasWork = $derived(isKept || checklist.marks.size > 0);
  /** A saved copy that is only looked at leaves no trace. One with marks is listed, so that they can be forgotten. */
  const isRecorded = $derived(myReports.isRecording && (!visit.saved || hasWork));
  const addListing = (): void => untrack(() => myReports.add(visit.shareId));

  $effect(() => void myReports.copies.load());
  $effect(() => {
    if (isRecorded) addListing();
  });
  // Another tab may have forgotten the report. A later mark or copy lists it again, or Forget could not erase them.
  $effect(() => {
    if (isRecorded && hasWork) addListing();
  });

  $effect(() => {
    const { share, report, saved, code } = visit;
    if (!isRecorded || !share) return;
    // The effect above may have just made a blank listing, which has to be filled in.
    void hasWork;
    // A protected report's listing holds no title, and holds progress only if a copy is kept.
    const showsTitle = saved
      ? untrack(() => myReports.listings.get(visit.shareId)?.about)
      : code.accepted === null;
    const withProgress = report && {
      progress: listedProgress(share, checklist.marks, report.rows),
    };
    const progressChange = showsTitle || isKept ? withProgress : { progress: null };
    const changes = { settings: project.storedAs, ...progressChange };
    untrack(() => myReports.update(visit, changes));
  });
</script>
