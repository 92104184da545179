<!-- One of the reader's reports: its name, how far the work is, and how long its link lasts. -->
<script lang="ts">
  import { takePasted } from '$lib/app/address/arrival.ts';
  import { formatDay, messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { getSite } from '$lib/app/context/site.ts';
  import type { MyReport } from '$lib/app/my-reports/by-project.ts';
  import { hashOf } from '$lib/core/address/address.ts';
  import { myReports } from '$lib/core/i18n/en/my-reports.ts';
  import { terms } from '$lib/core/i18n/en/terms.ts';
  import { hasPassed, momentOf, timeLeft } from '$lib/core/model/moment.ts';
  import { headlineOf } from '$lib/core/plan/headline.ts';
  import { sumOf } from '$lib/core/plan/progress.ts';
  import { visibleText } from '$lib/core/text/controls.ts';
  import { openPasted } from '$lib/features/access/open-pasted.ts';
  import ForgetButton from './ForgetButton.svelte';
  import { reportName, shortShareId } from './names.ts';

  const { report }: { report: MyReport } = $props();
  const { visits } = getSite();
  const t = $derived(messages(myReports));
  const { shareId, listing, copies, about } = $derived(report);
  const name = $derived(reportName(report));
  const shortId = $derived(shortShareId(shareId));
  const progress = $derived(about && listing?.progress);
  const expiresAt = $derived(about?.expiresAt ?? null);
  const gone = $derived(listing?.gone ?? (hasPassed(expiresAt) ? 'expired' : null));
  const expiresIn = $derived(expiresAt && timeLeft(expiresAt, Date.now()));

  /** The tab may still hold another saved copy of this report, which would open instead of the kept copy. */
  function closeSavedCopy(): void {
    visits.savedCopy = null;
  }

  /** A link that was just pasted may have come with a code, or name a finding. */
  function openReport(event: MouseEvent): void {
    const opensElsewhere = event.ctrlKey || event.metaKey || event.shiftKey;
    if (opensElsewhere) return;
    const pasted = takePasted(shareId);
    if (!pasted) return;
    event.preventDefault();
    openPasted(pasted.target, pasted);
  }
</script>

<ForgetButton reports={[report]} label={t.forget} what="{name} {shortId}">
  <a class="name" href={hashOf({ kind: 'share', shareId })} onclick={openReport}>
    {name}
    <span class="visually-hidden">{shortId}</span>
  </a>
  {#snippet below()}
    <p class="cluster muted">
      {#if progress && sumOf(progress.all) > 0}
        <span class="progress">{headlineOf(progress, progress.isPartial, messages(terms))}</span>
      {:else if listing}
        <span>{t.lastUsed(formatDay(momentOf(listing.openedAt)))}</span>
      {:else if listing === null}
        <span>{t.damaged}</span>
      {/if}
      {#if gone}
        <span class="tag">{t.gone[gone]}</span>
      {:else if expiresIn}
        <span class="tag doubt">{t.expiresIn(...expiresIn)}</span>
      {:else if expiresAt}
        <span>{visibleText(t.expires(formatDay(expiresAt)))}</span>
      {/if}
      <code class="short-id" translate="no">{shortId}</code>
      {#if copies.length > 0}
        <a href={hashOf({ kind: 'share', shareId, saved: true })} onclick={closeSavedCopy}>
          {copies[0]?.contents ? t.keptCopy : t.damagedCopy}
        </a>
      {/if}
    </p>
  {/snippet}
</ForgetButton>

<style>
  .name {
    position: relative;
    display: inline-block;
    padding-block: calc((var(--control, 1.5em) - 1.5em) / 2);
    line-height: 1.5;
    font-weight: 600;
  }
  p {
    gap: 0 0.75rem;
  }
  .progress {
    color: var(--text);
  }
</style>
