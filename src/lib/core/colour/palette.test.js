import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { black, contrast, isDark, white } from './colour.ts';
import { paletteFor, printedAccent, surfaceTokens, textTokens } from './palette.ts';

const tokens = readFileSync(new URL('../../ui/styles/tokens.css', import.meta.url), 'utf8');

function themed(dark) {
  const theme = tokens.split('@media screen')[Number(dark)];
  return (token) => {
    const [, hex] = new RegExp(`--${token}: #(\\w+)`).exec(theme);
    return hex
      .match(hex.length > 3 ? /../g : /./g)
      .map((pair) => parseInt(pair.padEnd(2, pair), 16));
  };
}

const channel = fc.integer({ min: 0, max: 255 });
// Mid greys leave the least room on either side.
const grey = fc.integer({ min: 100, max: 135 }).map((each) => [each, each, each]);
const colour = fc.oneof(fc.tuple(channel, channel, channel), grey);
const extremes = [black, white, [255, 255, 0], [0, 0, 255]].flatMap((accent) =>
  [false, true].map((dark) => [accent, null, dark]),
);

test('contrast is WCAG’s', () => {
  expect(contrast(black, white)).toBeCloseTo(21);
  expect(contrast(white, [118, 118, 118])).toBeCloseTo(4.54);
});

test('every text is readable on every surface, for any accent and background', () => {
  fc.assert(
    fc.property(fc.option(colour), fc.option(colour), fc.boolean(), (accent, background, dark) => {
      const palette = paletteFor(themed(background ? isDark(background) : dark), {
        accent,
        background,
      });
      const least = (token, unders = surfaceTokens) =>
        Math.min(...unders.map((under) => contrast(palette.get(token), palette.get(under))));
      for (const token of textTokens) expect(least(token), token).toBeGreaterThanOrEqual(4.5);
      expect(least('on-accent', ['accent'])).toBeGreaterThanOrEqual(4.5);
      expect(least('edge')).toBeGreaterThanOrEqual(3);
      if (background) expect(palette.get('page')).toEqual(background);
      if (accent) expect(contrast(printedAccent(accent), white)).toBeGreaterThanOrEqual(4.5);
    }),
    { seed: 15, numRuns: 1000, examples: extremes },
  );
});

test('an accent that is readable already is left as it is', () => {
  const accent = [11, 92, 173];
  expect(paletteFor(themed(false), { accent }).get('accent')).toEqual(accent);
  expect(paletteFor(themed(false), { accent, background: white }).get('accent')).toEqual(accent);
});
