import { expect, test } from 'vitest';
import { addMention } from './mentions.ts';

const mention = (rank, word) => ({ id: 'c', title: null, severity: { rank, word } });

test.each([
  ['the worse rank', mention('high', 'serious'), mention('low', 'minor')],
  ['any word over none', mention('unknown', 'violet'), mention('unknown', null)],
  ['the first of two unknown words', mention('unknown', 'amber'), mention('unknown', 'violet')],
  ['the first of two words for one rank', mention('high', 'HIGH'), mention('high', '高危')],
])('a chain takes %s, whichever is told first', (_, kept, other) => {
  for (const order of [
    [kept, other],
    [other, kept],
  ]) {
    const known = new Map();
    for (const each of order) addMention(known, each);
    expect(known.get('c')).toEqual(kept);
    addMention(known, structuredClone(kept));
    expect(known.get(kept.id)).toEqual(kept);
  }
});
