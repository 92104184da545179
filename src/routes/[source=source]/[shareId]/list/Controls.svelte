<script lang="ts">
  import { landing } from '$lib/i18n/en/landing.ts';
  import { terms } from '$lib/i18n/en/terms.ts';
  import { setOptions } from '$lib/reader/address.ts';
  import { getReader } from '$lib/reader/reader.ts';
  import { words } from '$lib/ui/look.svelte.ts';

  const { listing } = getReader();
  const t = $derived(words(landing));
  const { view } = $derived(listing);
  const names = $derived(words(terms).statuses);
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
    if (!('isComposing' in event && event.isComposing)) listing.type(event.currentTarget.value);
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
      onfocus={() => listing.prepareSearch()}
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
