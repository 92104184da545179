<!-- The list's search box, and its menus for sorting, grouping and filtering. -->
<script lang="ts">
  import { setOptions } from '$lib/app/address/navigation.ts';
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { getShareContext } from '$lib/app/context/share.ts';
  import { overview } from '$lib/core/i18n/en/overview.ts';
  import { terms } from '$lib/core/i18n/en/terms.ts';

  const { listState, checklist } = getShareContext();
  const t = $derived(messages(overview));
  const names = $derived(messages(terms));
  const { view, traits } = $derived(listState);

  interface Menu {
    name: string;
    label: string;
    value: string;
    choices: [string, string][];
  }

  /**
   * A filter's menu, or no menu if there is nothing to filter by and the filter is not set. The address may set several
   * values, which the menu shows as one extra choice.
   */
  function filterMenu(
    name: 'proof' | 'status',
    choices: Record<string, string>,
    isUseful?: boolean,
  ): Menu[] {
    const value = view[name].join();
    const chosen = view[name].map((each) => choices[each]).join(', ') || t.all;
    const all = Object.entries({ '': t.all, ...choices, [value]: chosen });
    return isUseful || value ? [{ name, label: t[name], value, choices: all }] : [];
  }

  const menus: Menu[] = $derived([
    {
      name: 'sort',
      label: t.sort,
      value: view.sort,
      choices: Object.entries(t.sorts).filter(
        ([sort]) => sort !== 'score' || sort === view.sort || traits?.hasScores,
      ),
    },
    { name: 'group', label: t.group, value: listState.group, choices: Object.entries(t.groups) },
    ...filterMenu('proof', names.proofs, traits?.hasProof),
    ...filterMenu('status', names.statuses, checklist.marks.size > 0),
  ]);

  function choose(name: string, value: string): void {
    // The default sort is left out of the address.
    void setOptions({ [name]: value === 'severity' ? null : value });
  }

  function search(event: Event & { currentTarget: HTMLInputElement }): void {
    // Wait for an input method to finish: searching for half-composed pinyin would empty the list.
    if (!('isComposing' in event && event.isComposing)) listState.type(event.currentTarget.value);
  }
</script>

<div class="controls screen-only" role="search">
  <div>
    <label class="muted" for="search">{t.search}</label>
    <input
      id="search"
      class="field"
      type="search"
      autocapitalize="off"
      autocomplete="off"
      spellcheck="false"
      placeholder={t.searchHint}
      value={view.q}
      oninput={search}
      oncompositionend={search}
      onfocus={() => listState.prepareSearch()}
      onblur={() => listState.finishTyping()}
    />
  </div>
  {#each menus as { name, label, value, choices } (name)}
    <div>
      <label class="muted" for={name}>{label}</label>
      <select
        id={name}
        class="field"
        onchange={({ currentTarget }) => choose(name, currentTarget.value)}
        {value}
      >
        {#each choices as [key, text] (key)}<option value={key}>
            {text}
          </option>{/each}
      </select>
    </div>
  {/each}
</div>

<style>
  .controls {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25rem 0.5rem;
  }
  .controls > * {
    flex: 1 1 6.4rem;
  }
  .controls > :first-child {
    flex: 100 1 100%;
  }
  .field {
    display: block;
    width: 100%;
    height: var(--control, 2.5rem);
  }
  select.field {
    padding-inline: 0.4rem 0;
    font-size: var(--small);
  }

  @media (min-width: 44rem) {
    .controls > :first-child {
      flex: 3 1 10rem;
    }
  }
</style>
