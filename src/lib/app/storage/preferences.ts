import { languageOf, type Language } from '$lib/core/i18n/languages.ts';
import { isObject, parseJsonOrNull } from '$lib/core/json/json.ts';
import { readStored, writeStored } from './stored.ts';

export type Theme = 'light' | 'dark';

/** A null theme or language follows the browser's. */
export interface Preferences {
  theme: Theme | null;
  language: Language | null;
  /** Whether keyboard shortcuts are on. */
  keys: boolean;
}

export function themeOf(word: unknown): Theme | null {
  return word === 'light' || word === 'dark' ? word : null;
}

export function readPreferences(): Preferences {
  const stored = parseJsonOrNull(readStored('localStorage', 'preferences'));
  const { theme, language, keys }: Record<string, unknown> = isObject(stored) ? stored : {};
  return { theme: themeOf(theme), language: languageOf(`${language}`), keys: keys !== false };
}

export function writePreferences(preferences: Preferences): void {
  writeStored('localStorage', 'preferences', JSON.stringify({ version: 1, ...preferences }));
}

/** The language that was asked for, or else the reader's choice, or else the browser's. */
export function languageFor(asked: string | null, { language } = readPreferences()): Language {
  return languageOf(asked) ?? language ?? navigator.languages.map(languageOf).find(Boolean) ?? 'en';
}

/** English dates are written as the reader's own region writes them. */
export function localeFor(language: Language): string {
  const regional = navigator.languages.find((tag) => /^en(-[a-z]{2})?$/i.test(tag));
  return language === 'en' && regional ? regional : language;
}
