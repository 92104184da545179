import { expect, test } from 'vitest';
import { timeLeft } from './moment.ts';

const now = Date.UTC(2027, 2, 1);

test.each([
  [-1, null],
  [0.5, [1, 'minute']],
  [89, [89, 'minute']],
  [30 * 60, [30, 'hour']],
  [47 * 60, [2, 'day']],
  [7 * 24 * 60, [7, 'day']],
  [8 * 24 * 60, null],
])('%d minutes away is %j', (minutes, left) => {
  expect(timeLeft({ at: now + minutes * 60_000 }, now)).toEqual(left);
});

test('a date that could not be read is never near', () => {
  expect(timeLeft({ at: null }, now)).toBeNull();
});
