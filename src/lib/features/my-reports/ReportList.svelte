<!-- The reports that were opened in this browser, by project. -->
<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { getSite } from '$lib/app/context/site.ts';
  import { byProject, type MyReport } from '$lib/app/my-reports/by-project.ts';
  import { myReports as myMessages } from '$lib/core/i18n/en/my-reports.ts';
  import { visibleText } from '$lib/core/text/controls.ts';
  import ForgetButton from './ForgetButton.svelte';
  import ReportRow from './ReportRow.svelte';

  const { reports }: { reports: MyReport[] } = $props();
  const { myReports } = getSite();
  const t = $derived(messages(myMessages));
  const groups = $derived(byProject(reports));
</script>

<section class="stack" aria-labelledby="my-reports">
  <h2 id="my-reports" tabindex="-1">{t.title}</h2>
  {#if myReports.isUnstored}<p class="notice">{t.unstored}</p>{/if}
  {#if myReports.copies.isUnreadable}<p class="notice">{t.copiesUnreadable}</p>{/if}
  {#each groups as { project, reports } (project)}
    <div>
      {#if project || groups.length > 1}<h3>{visibleText(project ?? t.others)}</h3>{/if}
      <ul class="bare">
        {#each reports as report (report.shareId)}<li><ReportRow {report} /></li>{/each}
      </ul>
    </div>
  {/each}
  {#if reports.length > 1}
    <ForgetButton {reports} label={t.forgetAll}>
      <p class="muted">{t.onlyHere}</p>
    </ForgetButton>
  {:else}
    <p class="muted">{t.onlyHere}</p>
  {/if}
</section>

<style>
  h3 {
    padding-bottom: 0.25rem;
    font-size: var(--small);
  }
  li {
    padding-block: 0.15rem 0.5rem;
    border-top: 1px solid var(--rule);
  }
</style>
