<!-- The actions on the selected findings: mark them, add a note, export them, or copy their tickets or a link. -->
<script lang="ts">
  import { viewerLinkTo } from '$lib/app/address/links.svelte.ts';
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { changeMany } from '$lib/app/checklist/bulk.ts';
  import { getShareContext } from '$lib/app/context/share.ts';
  import { getSite } from '$lib/app/context/site.ts';
  import { chunks } from '$lib/app/lazy/chunks.ts';
  import { idsOption, maxIdsInLink } from '$lib/core/address/ids.ts';
  import { withNote, withStatus, type Edit } from '$lib/core/checklist/edits.ts';
  import { exportMessages } from '$lib/core/i18n/en/export-menu.ts';
  import { list } from '$lib/core/i18n/en/list.ts';
  import { terms } from '$lib/core/i18n/en/terms.ts';
  import { statuses, unmarked, type Mark, type Status } from '$lib/core/marks/mark.ts';
  import type { Row } from '$lib/core/model/share.ts';
  import StorageNote from '$lib/features/checklist/StorageNote.svelte';
  import { ExportJob } from '$lib/features/export/export-job.svelte.ts';
  import ExportOutcome from '$lib/features/export/ExportOutcome.svelte';
  import MaskSwitch from '$lib/features/export/MaskSwitch.svelte';
  import CopyButton from '$lib/ui/basics/CopyButton.svelte';
  import { announce, focusOn } from '$lib/ui/browser/accessibility.svelte.ts';
  import { singleClick } from '$lib/ui/browser/single-click.ts';
  import OnDemand from '$lib/ui/lazy/OnDemand.svelte';
  import { onDestroy } from 'svelte';

  const { rows }: { rows: Row[] } = $props();
  const share = getShareContext();
  const { visit, checklist } = share;
  const id = $props.id();
  const t = $derived(messages(list).selection);
  const job = new ExportJob(share, getSite().config);
  const selection = $derived(visit.selection);
  const markOf = ({ key }: Row): Mark => checklist.marks.get(key) ?? unmarked;
  let openPanel = $state<'note' | 'export'>();
  const openers: Partial<Record<'note' | 'export', HTMLElement>> = $state({});
  let isTooLong = $state(false);

  onDestroy(job.task.cancel);

  function close(): void {
    if (openPanel) openers[openPanel]?.focus();
    openPanel = undefined;
  }

  /** An action that changes nothing is not recorded, so Undo still takes back the change before it. */
  function change(targets: Row[], edit: Edit, text: () => string): void {
    const changes = targets.map(({ key }) => [key, edit] as const);
    if (changes.length > 0) changeMany(checklist, changes, { origin: 'selection', text });
    announce(text());
  }

  function mark(status: Status): void {
    const { length } = rows;
    change(
      rows.filter((row) => markOf(row).status !== status),
      withStatus(status, Date.now()),
      () => messages(list).selection.marked(length, messages(terms).statuses[status]),
    );
  }

  function addNote(): void {
    const added = selection.draft.trim();
    const { length } = rows;
    if (added)
      change(
        rows,
        withNote((old) => (old.trim() ? `${old}\n${added}` : added), Date.now()),
        () => messages(list).selection.noted(length),
      );
    selection.draft = '';
    close();
  }

  async function link(): Promise<string | undefined> {
    isTooLong = rows.length > maxIdsInLink;
    const ids = idsOption(rows.map(({ shortId }) => shortId));
    // The link is to the viewer itself, since a portal's own address can't carry a selection.
    return isTooLong ? undefined : `${viewerLinkTo('share')}?${ids}`;
  }

  const tickets = (): Promise<string | undefined> =>
    job.run({ choice: 'tickets', scope: 'selected' });
</script>

<div class="cluster actions">
  <div class="cluster" role="group" aria-labelledby={id}>
    <span {id} class="muted">{t.markAs}</span>
    {#each statuses as status (status)}
      <button class="button" onclick={singleClick(() => mark(status))}>
        {messages(terms).statuses[status]}
      </button>
    {/each}
  </div>
  <div class="cluster">
    {#each ['note', 'export'] as const as panel (panel)}
      <button
        class="button quiet"
        aria-expanded={openPanel === panel}
        bind:this={openers[panel]}
        onclick={() => (openPanel = openPanel === panel ? undefined : panel)}
      >
        {t[panel]}
      </button>
    {/each}
    <CopyButton quiet text={tickets} label={messages(exportMessages).copyTickets} />
    {#if !visit.saved}<CopyButton quiet text={link} label={t.copyLink} />{/if}
  </div>
</div>
{#if checklist.problem}<StorageNote />{/if}
{#if isTooLong && rows.length > maxIdsInLink}<p class="notice" role="alert">
    {t.tooLong(maxIdsInLink)}
  </p>{/if}
{#if openPanel === 'note'}
  <label class="stack muted">
    {t.noteLabel}
    <textarea class="field" rows="2" bind:value={selection.draft} {@attach focusOn}></textarea>
  </label>
  <p><button class="button primary" onclick={singleClick(addNote)}>{t.addNote}</button></p>
{:else if openPanel === 'export'}
  <OnDemand chunk={chunks.tools} loading="section">
    {#snippet children({ ExportMenu })}<ExportMenu onclose={close} only="selected" />{/snippet}
  </OnDemand>
{:else}
  <ExportOutcome {job} />
  {#if job.result}<MaskSwitch />{/if}
{/if}

<style>
  .cluster {
    gap: 0.25rem;
  }
  .actions {
    justify-content: space-between;
  }
  [role='group'] .button {
    padding-inline: 0.5rem;
  }
  label {
    gap: 0.25rem;
  }
  textarea {
    color: var(--text);
    font-size: 1rem;
    resize: vertical;
  }
  @media (max-width: 30rem) {
    [role='group'] {
      width: 100%;
    }
    [role='group'] span {
      display: none;
    }
    [role='group'] .button {
      flex: 1 1 0;
      min-width: min-content;
      padding: 0 0.2rem;
      font-size: 0.7rem;
      line-height: 1.15;
      overflow-wrap: normal;
      word-break: keep-all;
    }
  }
</style>
