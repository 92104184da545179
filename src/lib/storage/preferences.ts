import { languageOf, type Language } from '../i18n/formats.ts';
import { isObject } from '../model/json.ts';
import { jsonOf, readStored, writeStored } from './stored.ts';

export type Theme = 'light' | 'dark';

/** Null follows the browser. */
export interface Preferences {
  theme: Theme | null;
  language: Language | null;
  keys: boolean;
}

export function themeOf(word: unknown): Theme | null {
  return word === 'light' || word === 'dark' ? word : null;
}

export function readPreferences(): Preferences {
  const stored = jsonOf(readStored('localStorage', 'preferences'));
  const { theme, language, keys } = isObject(stored) ? stored : { theme: 0, language: 0, keys: 0 };
  return { theme: themeOf(theme), language: languageOf(`${language}`), keys: keys !== false };
}

export function writePreferences(preferences: Preferences): void {
  writeStored('localStorage', 'preferences', JSON.stringify({ version: 1, ...preferences }));
}
