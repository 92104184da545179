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

/** English has none: each page brings the English that it needs. */
const translations = new Map(
  Object.entries(translationFiles).map(([path, load]) => [path.split('/').at(-2), new Lazy(load)]),
);

export const translationInto = (language: Language): Translation => translations.get(language);

/** Theme and language: from the address or the portal, then the reader's choice, then the browser. */
class Appearance {
  preferences = $state.raw(readPreferences());
  askedTheme = $state<Theme | null>(null);
  askedLanguage = $state<Language | null>(null);
  /** A portal has set both. What the address says, in any entry of the history, is then out of date. */
  isPortals = false;
  #systemIsDark = $state(false);

  readonly theme: Theme = $derived(
    this.askedTheme ?? this.preferences.theme ?? (this.#systemIsDark ? 'dark' : 'light'),
  );
  readonly #wanted = $derived(languageFor(this.askedLanguage, this.preferences));
  readonly translation = $derived(translationInto(this.#wanted));
  /** English stands in until the translation has loaded. */
  readonly language: Language = $derived(this.translation?.current ? this.#wanted : 'en');

  constructor() {
    const system = matchMedia('(prefers-color-scheme: dark)');
    this.#systemIsDark = system.matches;
    system.addEventListener('change', () => (this.#systemIsDark = system.matches));
  }

  follow(query: URLSearchParams): void {
    if (this.isPortals) return;
    this.askedTheme = themeOf(query.get('theme')) ?? this.askedTheme;
    this.askedLanguage = languageOf(query.get('lang')) ?? this.askedLanguage;
  }

  choose(choice: Partial<Preferences>): void {
    if ('theme' in choice) this.askedTheme = null;
    if ('language' in choice) this.askedLanguage = null;
    this.preferences = { ...this.preferences, ...choice };
    // Another tab may have made a choice of its own.
    writePreferences({ ...readPreferences(), ...choice });
    if ('language' in choice) void this.translation?.load();
  }
}

export const appearance = new Appearance();

/** A table in the reader's language. */
export function messages<English extends Table>(
  english: English,
  translation = appearance.translation,
): English {
  const table = translation?.current?.[english.area];
  const isTranslation = (given?: Table): given is English => given?.area === english.area;
  return isTranslation(table) ? table : english;
}

/** A table in each other language, as these load. */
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
