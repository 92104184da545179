import { expect, test } from 'vitest';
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
