import { expect, test } from 'vitest';
import { languageOf, languages } from './languages.ts';
import { tables } from './zh-CN/tables.ts';

const english = Object.values(import.meta.glob('./en/*.ts', { eager: true })).flatMap(
  Object.values,
);

function untranslated(original, translated, path) {
  if (typeof original === 'object')
    return Object.keys(original).flatMap((key) =>
      untranslated(original[key], translated?.[key], `${path}.${key}`),
    );
  const isSentence = typeof original === 'string' && /[a-z] [a-z]/.test(original);
  return typeof translated !== typeof original ||
    (isSentence && !/\p{Script=Han}/u.test(translated))
    ? [path]
    : [];
}

test('every English table has a whole Chinese one', () => {
  expect(english.map(({ area }) => area).sort()).toEqual(Object.keys(tables).sort());
  expect(english.flatMap((table) => untranslated(table, tables[table.area], table.area))).toEqual(
    [],
  );
});

const translations = import.meta.glob('./*/tables.ts', { eager: true, import: 'tables' });

test('every language but English has a folder with every table, and no folder is left out', () => {
  const folders = Object.keys(translations).map((path) => path.split('/')[1]);
  expect(['en', ...folders].sort()).toEqual([...languages].sort());
  for (const each of Object.values(translations))
    expect(Object.keys(each).sort()).toEqual(english.map(({ area }) => area).sort());
});

test.each([
  ['zh_TW', 'zh-CN'],
  ['ZH', 'zh-CN'],
  ['en-GB', 'en'],
  ['english', null],
  ['', null],
])('the tag %j is read as %s', (tag, language) => expect(languageOf(tag)).toBe(language));
