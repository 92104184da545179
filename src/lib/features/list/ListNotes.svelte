<!-- The buttons and notes beside the count of rows: active filters, Select all, Expand all and any warnings. -->
<script lang="ts">
  import { setOptions } from '$lib/app/address/navigation.ts';
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { getShareContext } from '$lib/app/context/share.ts';
  import { rowsNamed } from '$lib/app/list/named-rows.ts';
  import { list } from '$lib/core/i18n/en/list.ts';
  import { standards } from '$lib/core/i18n/en/standards.ts';
  import { visibleText } from '$lib/core/text/controls.ts';
  import SelectAll from '$lib/features/selection/SelectAll.svelte';
  import Coverage from './Coverage.svelte';

  const { isEmpty }: { isEmpty: boolean } = $props();
  const { listState, checklist } = getShareContext();
  const t = $derived(messages(list));
  const { view, arranged } = $derived(listState);
  /** The groups that can be collapsed. A fix of one finding is shown as a plain row. */
  const groups = $derived(
    arranged?.groups?.filter(({ by, rows }) => rows.length >= (by === 'fix' ? 2 : 1)) ?? [],
  );
  const isAnyOpen = $derived(groups.some((group) => listState.isOpen(group)));

  /** How many ids in the `ids` URL option match no finding. */
  const unlisted = $derived(
    arranged?.view.ids.length
      ? rowsNamed(arranged.view.ids, arranged.all).filter((row) => !row).length
      : 0,
  );

  async function removeFilter(option: 'category' | 'ids'): Promise<void> {
    await setOptions({ [option]: null });
    document.querySelector<HTMLElement>('[data-list] h2')?.focus();
  }
</script>

{#snippet chip(option: 'category' | 'ids', name: string)}
  <button class="button quiet" aria-label={t.dropFilter(name)} onclick={() => removeFilter(option)}>
    {name} ×
  </button>
{/snippet}

{#if view.category}
  {@render chip('category', view.category === '-' ? t.ungrouped : visibleText(view.category))}
{/if}
{#if view.ids.length > 0}
  {@render chip('ids', t.selection.linked(view.ids.length))}
{/if}
<SelectAll />
{#if groups.length > 1}
  <button class="button quiet" onclick={() => listState.setOpen(groups, !isAnyOpen)}>
    {isAnyOpen ? t.collapseAll : t.expandAll}
  </button>
{/if}
<Coverage {isEmpty} />
{#if unlisted > 0}<p class="notice">{t.selection.notListed(unlisted)}</p>{/if}
{#if view.status.length > 0}
  <p class={checklist.marks.size > 0 ? 'muted' : 'notice'}>
    {checklist.marks.size > 0 ? t.ownMarks : t.noMarks}
  </p>
{/if}
{#if listState.group === 'owasp'}
  <p class="muted">{messages(standards).derived} {messages(standards).owaspCredit}</p>
{/if}

<style>
  p {
    width: 100%;
  }
</style>
