import { expect, it } from 'vitest';
import { safeAddress } from './links.ts';

it.each([
  [' https://a.example/x?y=1#z\n', 'https://a.example/x?y=1#z'],
  ['HTTP://A.example', 'http://a.example/'],
  ['mailto:a@a.example', 'mailto:a@a.example'],
])('links to %j', (text, address) => {
  expect(safeAddress(text)).toBe(address);
});

it.each([
  '',
  'javascript:alert(1)',
  'java\nscript:x',
  'data:text/html,x',
  'blob:https://a.example/1',
  '//a.example',
  '/x',
  '#/share/s1',
  'http:x',
  'https://',
  'https://[',
  'https://a.example@b.example',
  'https://a.example\\.b.example',
  'https://a.example/\u202e',
])('does not link to %j', (text) => {
  expect(safeAddress(text)).toBeNull();
});
