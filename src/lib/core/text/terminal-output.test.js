import { expect, it } from 'vitest';
import { visibleText } from './controls.ts';
import { maxPieces, piecesOf } from './terminal-output.ts';

const text = (value, style) => ({ text: value, kind: 'text', ...style });
const control = (label) => ({ text: label, kind: 'control' });

it.each([
  '202E',
  '2066',
  '200B',
  '200D',
  'FEFF',
  '00AD',
  '0000',
  '0008',
  '000D',
  '009B',
  '2028',
  '3164',
  'FE0F',
  'D800',
  'E0041',
])('names U+%s', (hex) => {
  const value = `a${String.fromCodePoint(Number.parseInt(hex, 16))}b`;
  expect(visibleText(value)).toBe(`a⟨U+${hex}⟩b`);
  expect(piecesOf(value)).toEqual([text('a'), control(`U+${hex}`), text('b')]);
});

it.each([
  'a\tb\nc\r\nd',
  '👩🏽‍💻 ⚠️ 1️⃣ 🏳️‍🌈',
  '🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}',
  '越权 é שלום',
])('leaves %j alone', (value) => {
  expect(visibleText(value)).toBe(value);
  expect(piecesOf(value)).toEqual([text(value)]);
});

it('shows what is smuggled behind an emoji', () => {
  expect(visibleText('🏴\u{e0041}😀\u200d!')).toBe('🏴⟨U+E0041⟩😀⟨U+200D⟩!');
});

it('renders colour codes', () => {
  expect(piecesOf('\x1b[1;31ma\x1b[22mb\x1b[92mc\x1b[md')).toEqual([
    text('a', { colour: 'red', bold: true }),
    text('b', { colour: 'red' }),
    text('c', { colour: 'green' }),
    text('d'),
  ]);
});

it.each([
  ['30;40', 'grey'],
  ['38;5;8', 'grey'],
  ['38;5;196', 'red'],
  ['38;2;0;200;220', 'cyan'],
  ['34;48;5;1', 'blue'],
])('gives the code %s a colour that can be read', (codes, colour) => {
  expect(piecesOf(`\x1b[${codes}ma`)).toEqual([text('a', { colour })]);
});

it.each(['[8m', '[2J', '[1A', ']0;title'])('shows the escape %s and does not obey it', (escape) => {
  expect(piecesOf(`a\x1b${escape}b`)).toEqual([text('a'), control('U+001B'), text(`${escape}b`)]);
});

it.each(['X\0', '\x1b[31mX'])('bounds the pieces of %j, and loses nothing', (unit) => {
  const pieces = piecesOf(unit.repeat(20_000));
  expect(pieces.length).toBeLessThanOrEqual(maxPieces + 2);
  expect(
    pieces
      .map((piece) => piece.text)
      .join('')
      .match(/X/g),
  ).toHaveLength(20_000);
});
