import { Lazy } from '$lib/app/lazy/lazy.svelte.ts';
import {
  languageFor,
  localeFor,
  readPreferences,
  themeOf,
  writePreferences,
  type Preferences,
  type Theme,
} from '$lib/app/storage/preferences.ts';
import { momentText } from '$lib/core/i18n/formats.ts';
import { languageOf, type Language } from '$lib/core/i18n/languages.ts';
import type { Table } from '$lib/core/i18n/tables.ts';
import type { Moment } from '$lib/core/model/moment.ts';

const translationFiles = import.meta.glob<Record<string, Table>>('../../core/i18n/*/tables.ts', {
  import: 'tables',
});

type Translation = Lazy<Record<string, Table>> | undefined;

/** By language. English has no entry, because each chunk bundles the English messages that it uses. */
const translations = new Map(
  Object.entries(translationFiles).map(([path, load]) => [path.split('/').at(-2), new Lazy(load)]),
);

export const translationInto = (language: Language): Translation => translations.get(language);

/** Theme and language: from the address or the portal, then the reader's choice, then the browser. */
class Appearance {
  preferences = $state.raw(readPreferences());
  askedTheme = $state<Theme | null>(null);
  askedLanguage = $state<Language | null>(null);
  /** A portal has set the theme and the language, which then overrule those in any address in the history. */
  isSetByPortal = false;
  #systemIsDark = $state(false);

  readonly theme: Theme = $derived(
    this.askedTheme ?? this.preferences.theme ?? (this.#systemIsDark ? 'dark' : 'light'),
  );
  readonly #wantedLanguage = $derived(languageFor(this.askedLanguage, this.preferences));
  readonly translation = $derived(translationInto(this.#wantedLanguage));
  /** English stands in until the translation has loaded. */
  readonly language: Language = $derived(this.translation?.current ? this.#wantedLanguage : 'en');

  constructor() {
    const system = matchMedia('(prefers-color-scheme: dark)');
    this.#systemIsDark = system.matches;
    system.addEventListener('change', () => (this.#systemIsDark = system.matches));
  }

  /** Applies an address's `theme` and `lang` options, which last until something replaces them. */
  follow(query: URLSearchParams): void {
    if (this.isSetByPortal) return;
    this.askedTheme = themeOf(query.get('theme')) ?? this.askedTheme;
    this.askedLanguage = languageOf(query.get('lang')) ?? this.askedLanguage;
  }

  /** Applies and stores the reader's choice, which overrules what the address or the portal asked for. */
  choose(choice: Partial<Preferences>): void {
    if ('theme' in choice) this.askedTheme = null;
    if ('language' in choice) this.askedLanguage = null;
    this.preferences = { ...this.preferences, ...choice };
    // Read the stored preferences again, so as not to overwrite a choice made in another tab.
    writePreferences({ ...readPreferences(), ...choice });
    if ('language' in choice) void this.translation?.load();
  }
}

export const appearance = new Appearance();

/** Returns an English table of messages in the reader's language, or unchanged until that has loaded. */
export function messages<English extends Table>(
  english: English,
  translation = appearance.translation,
): English {
  const table = translation?.current?.[english.area];
  const isTranslation = (given?: Table): given is English => given?.area === english.area;
  return isTranslation(table) ? table : english;
}

/** Returns an English table in every other language that has loaded, and starts loading the rest. */
export function translationsOf<English extends Table>(english: English): English[] {
  return [...translations.values()]
    .map((translation) => messages(english, translation))
    .filter((table) => table !== english);
}

export function formatDate(moment: Moment): string {
  return momentText(moment, localeFor(appearance.language));
}

export function formatDay(moment: Moment): string {
  return momentText(moment, localeFor(appearance.language), 'day');
}
