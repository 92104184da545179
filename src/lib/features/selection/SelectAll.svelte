<!-- Selects or deselects every finding that the filter matches. -->
<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { getShareContext } from '$lib/app/context/share.ts';
  import { list } from '$lib/core/i18n/en/list.ts';

  const { visit, listState } = getShareContext();
  const { selection } = $derived(visit);
  const rows = $derived(listState.arranged?.rows ?? []);
  const count = $derived(selection.among(rows).length);
</script>

{#if rows.length > 1}
  <label class="cluster muted screen-only">
    <input
      type="checkbox"
      checked={count === rows.length}
      indeterminate={count > 0 && count < rows.length}
      onchange={() => selection.toggle(rows)}
    />
    {messages(list).selection.all}
  </label>
{/if}

<style>
  label {
    min-height: var(--control, 2rem);
    padding-inline: calc(0.75rem + 1px) 0.25rem;
    cursor: pointer;
  }
  input {
    width: 1rem;
    height: 1rem;
  }
</style>
