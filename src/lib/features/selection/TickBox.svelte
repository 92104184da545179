<!-- Selects one line of the list: a finding, or all that a fix or a group shows. -->
<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { getShareContext } from '$lib/app/context/share.ts';
  import type { Line } from '$lib/app/list/lines.ts';
  import { list } from '$lib/core/i18n/en/list.ts';
  import { terms } from '$lib/core/i18n/en/terms.ts';
  import { findingTitle } from '$lib/core/i18n/names.ts';
  import { visibleText } from '$lib/core/text/controls.ts';

  const { line }: { line: Line } = $props();
  const { visit } = getShareContext();
  const { selection } = $derived(visit);
  const t = $derived(messages(list).selection);
  const rows = $derived(line.row ? [line.row] : (line.group?.rows ?? []));
  const count = $derived(selection.among(rows).length);
  const label = $derived.by(() => {
    const [first] = rows;
    const name = first ? `${findingTitle(first.heading, messages(terms))} ${first.shortId}` : '';
    return visibleText(line.row ? t.tick(name) : t.tickGroup(rows.length, name));
  });
</script>

<label class="screen-only">
  <input
    type="checkbox"
    data-tick
    aria-label={label}
    checked={count === rows.length}
    indeterminate={count > 0 && count < rows.length}
    onchange={() => selection.toggle(rows)}
  />
</label>

<style>
  /* The label fills the gutter that rows.css reserves, to make a large touch target. */
  label {
    position: absolute;
    inset: 0 auto 0 0;
    width: var(--gutter);
    padding: 0.6rem 0 0 0.75rem;
    line-height: 1;
    cursor: pointer;
  }
  input {
    width: 1rem;
    height: 1rem;
    cursor: inherit;
  }
</style>
