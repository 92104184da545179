import { ownKeys } from '../json/json.ts';

/** Each language by its tag, with its name in that language. Its messages are in the folder of that tag. */
export const languageNames = {
  en: 'English',
  'zh-CN': '中文',
};

export type Language = keyof typeof languageNames;

export const languages = ownKeys(languageNames);

/** The language with this tag, or else the first with the same primary subtag: `zh_TW` gets `zh-CN`. */
export function languageOf(given: string | null | undefined): Language | null {
  const tag = given?.toLowerCase().replace('_', '-') ?? '';
  const family = (each: string): string | undefined => /^[a-z]+/.exec(each)?.[0];
  return (
    languages.find((language) => language.toLowerCase() === tag) ??
    languages.find((language) => family(language) === family(tag)) ??
    null
  );
}
