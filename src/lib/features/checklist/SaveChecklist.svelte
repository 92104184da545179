<!-- Saves the checklist as a file, after loading the details that say where each marked finding is. -->
<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { nameWriter, readWriter } from '$lib/app/checklist/stored-writer.ts';
  import { getShareContext } from '$lib/app/context/share.ts';
  import { getSite } from '$lib/app/context/site.ts';
  import { Task } from '$lib/app/tasks/task.svelte.ts';
  import { checklistFile } from '$lib/core/i18n/en/checklist-file.ts';
  import { exportMessages } from '$lib/core/i18n/en/export-menu.ts';
  import InAppNotice from '$lib/features/export/InAppNotice.svelte';
  import NewTabOffer from '$lib/features/export/NewTabOffer.svelte';
  import TaskProgress from '$lib/features/loading/TaskProgress.svelte';
  import { recoverFocus, isEnter } from '$lib/ui/browser/accessibility.svelte.ts';
  import { singleClick } from '$lib/ui/browser/single-click.ts';
  import { onMount } from 'svelte';
  import { loadFindings, saveChecklist } from './checklist-file.ts';

  /** `immediately`: saves on mount, under the writer's name that was last given, and shows no form. */
  const { immediately = false }: { immediately?: boolean } = $props();
  const { visit, checklist } = getShareContext();
  const t = $derived(messages(checklistFile));
  const task = new Task(getSite().config);
  let writerName = $state(readWriter().name ?? '');
  let saved = $state.raw<{ name: string; missingDetails: number }>();

  onMount(() => {
    if (immediately) void save();
    return task.cancel;
  });

  async function save(): Promise<void> {
    saved = undefined;
    const writer = nameWriter(writerName.trim() || null);
    saved = await task.run(async (steps) => {
      const marked = visit.rows.filter(({ key }) => checklist.marks.has(key));
      const { findings, missingDetails } = await loadFindings(visit, marked, steps);
      const context = { about: visit.share, findings };
      return {
        name: await saveChecklist(checklist, context, writer, steps.yieldToMain),
        missingDetails,
      };
    });
  }
</script>

<!-- No form: a sandboxed frame may not submit one. -->
<div class="stack save screen-only">
  <InAppNotice />
  {#if !immediately}
    <p class="muted">{t.about}</p>
    <label class="stack muted">
      {t.writer}
      <input
        class="field"
        autocomplete="name"
        maxlength="80"
        bind:value={writerName}
        onkeydown={(event) => isEnter(event) && save()}
      />
    </label>
    <p><button class="button primary" onclick={singleClick(save)}>{t.save}</button></p>
  {/if}
  <TaskProgress {task} />
  <div class="stack" role="status">
    {#if task.failed}<p class="notice bad">{messages(exportMessages).failed}</p>{/if}
    {#if saved && checklist.unfiled === 0}
      <p tabindex="-1" {@attach recoverFocus}><strong>{t.saved(saved.name)}</strong></p>
      {#if saved.missingDetails > 0}<p class="notice">
          {t.placesLacking(saved.missingDetails)}
        </p>{/if}
      {#if !visit.saved}<NewTabOffer />{/if}
    {/if}
  </div>
</div>

<style>
  .save {
    --gap: 0.4rem;
    padding-top: 0.5rem;
    border-top: 1px solid var(--rule);
    font-size: var(--small);
  }
  input {
    color: var(--text);
    font-size: 1rem;
  }
</style>
