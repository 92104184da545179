import { languageOf, momentText, type Language } from '../i18n/formats.ts';
import type { Tables } from '../i18n/tables.ts';
import type { Moment } from '../model/moment.ts';
import {
  languageFor,
  localeFor,
  readPreferences,
  themeOf,
  writePreferences,
  type Preferences,
  type Theme,
} from '../storage/preferences.ts';
import { Lazy } from './lazy.svelte.ts';

const chinese = new Lazy(() => import('../i18n/zh-CN/tables.ts'));

/** Theme and language: from the address or the portal, then the reader's choice, then the browser. */
class Look {
  preferences = $state.raw(readPreferences());
  askedTheme = $state<Theme | null>(null);
  askedLanguage = $state<Language | null>(null);
  #systemIsDark = $state(false);

  readonly theme: Theme = $derived(
    this.askedTheme ?? this.preferences.theme ?? (this.#systemIsDark ? 'dark' : 'light'),
  );
  readonly #wanted = $derived(languageFor(this.askedLanguage, this.preferences));
  /** English stands in until the translation has loaded. */
  readonly language: Language = $derived(
    this.#wanted === 'zh-CN' && chinese.current ? 'zh-CN' : 'en',
  );

  constructor() {
    const system = matchMedia('(prefers-color-scheme: dark)');
    this.#systemIsDark = system.matches;
    system.addEventListener('change', () => (this.#systemIsDark = system.matches));
  }

  follow(query: URLSearchParams): void {
    this.askedTheme = themeOf(query.get('theme')) ?? this.askedTheme;
    this.askedLanguage = languageOf(query.get('lang')) ?? this.askedLanguage;
  }

  choose(choice: Partial<Preferences>): void {
    if ('theme' in choice) this.askedTheme = null;
    if ('language' in choice) this.askedLanguage = null;
    this.preferences = { ...this.preferences, ...choice };
    writePreferences(this.preferences);
  }

  async translated(): Promise<void> {
    if (this.#wanted === 'zh-CN') await chinese.load();
  }
}

export const look = new Look();

/** A table in the reader's language. Each page brings only the English that it needs. */
export function words<Area extends keyof Tables>(
  english: Tables[Area] & { area: Area },
): Tables[Area] {
  const area: Area = english.area;
  return (look.language === 'zh-CN' && chinese.current?.tables[area]) || english;
}

export function when(moment: Moment): string {
  return momentText(moment, localeFor(look.language));
}
