<script lang="ts">
  import { setOptions } from '$lib/app/address/navigation.ts';
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { getShareContext } from '$lib/app/context/share.ts';
  import { landing } from '$lib/core/i18n/en/landing.ts';
  import { terms } from '$lib/core/i18n/en/terms.ts';

  const { listState } = getShareContext();
  const t = $derived(messages(landing));
  const { view } = $derived(listState);
  const names = $derived(messages(terms).statuses);
  const status = $derived(view.status.join());

  /** The first choice of each is the default, which stays out of the address. */
  const menus = $derived([
    { name: 'sort', label: t.sort, value: view.sort, choices: t.sorts },
    {
      name: 'group',
      label: t.group,
      value: view.group ?? '',
      choices: { '': t.none, ...t.groups },
    },
    {
      name: 'status',
      label: t.status,
      value: status,
      choices: {
        '': t.all,
        ...names,
        [status]: view.status.map((each) => names[each]).join(', ') || t.all,
      },
    },
  ]);

  function type(event: Event & { currentTarget: HTMLInputElement }): void {
    // Half-composed pinyin would empty the list between characters.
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
      oninput={type}
      oncompositionend={type}
      onfocus={() => listState.prepareSearch()}
    />
  </div>
  {#each menus as { name, label, value, choices } (name)}
    <div>
      <label class="muted" for={name}>{label}</label>
      <select
        id={name}
        class="field"
        onchange={({ currentTarget: menu }) =>
          setOptions({ [name]: menu.selectedIndex > 0 ? menu.value : null })}
        {value}
      >
        {#each Object.entries(choices) as [key, text] (key)}<option value={key}>
            {text}
          </option>{/each}
      </select>
    </div>
  {/each}
</div>

<style>
  .controls {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 0.5rem;
  }
  .controls > :first-child {
    grid-column: 1 / -1;
  }
  .field {
    display: block;
    width: 100%;
    height: 2.5rem;
  }
  select.field {
    padding-inline: 0.4rem 0;
    font-size: var(--small);
  }

  @media (min-width: 44rem) {
    .controls {
      grid-template-columns: 1fr repeat(3, 7.5rem);
    }
    .controls > :first-child {
      grid-column: auto;
    }
  }
</style>
