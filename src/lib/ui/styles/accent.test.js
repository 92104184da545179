import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readableAccent } from './accent.ts';

const tokens = readFileSync(new URL('tokens.css', import.meta.url), 'utf8').split(
  "data-theme='dark'",
);

function luminance(channels) {
  const linear = channels
    .map((channel) => channel / 255)
    .map((c) => (c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4));
  return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2];
}

function surfaces(css) {
  const colours = [...css.matchAll(/--(?:page|sunken|on-accent|[\w-]*surface): #(\w+)/g)];
  return colours.map(([, hex]) =>
    hex.match(hex.length > 3 ? /../g : /./g).map((pair) => parseInt(pair.padEnd(2, pair), 16)),
  );
}

test.each(['light', 'dark'])('any accent keeps 4.5:1 on every %s surface', (theme) => {
  const behind = surfaces(tokens[theme === 'dark' ? 1 : 0]).map(luminance);
  expect(behind).toHaveLength(7);
  fc.assert(
    fc.property(fc.stringMatching(/^#([\da-f]{3}){1,2}$/), (colour) => {
      const accent = luminance(readableAccent(colour, theme).match(/\d+/g).map(Number));
      for (const surface of behind)
        expect(
          (Math.max(accent, surface) + 0.05) / (Math.min(accent, surface) + 0.05),
        ).toBeGreaterThan(4.5);
    }),
    { seed: 1, numRuns: 500, examples: [['#000'], ['#fff'], ['#ff0'], ['#00f']] },
  );
});

test('an accent that is readable already is kept', () => {
  expect(readableAccent('#0b5cad', 'light')).toBe('rgb(11, 92, 173)');
});
