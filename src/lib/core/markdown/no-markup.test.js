import fc from 'fast-check';
import { expect, test } from 'vitest';
import { weaknesses } from '../../../demo/generator/weaknesses.ts';
import { parseMarkdown } from './parse.ts';
import { blocksWithoutMarkup } from './no-markup.ts';

const pieces = [
  ...'\n\n\n  aZ09.,;:!?()]{}"\'&%$^/+-=中。，',
  ...['word ', 'www', '&amp;', '1', 'data:image/png;base64,AAAA', 'mailto:', '---', '\n\n'],
];
const rare = [...'*_~`[<>|#\\@\t\r\u00a0\u3000\ufeff\u2028\0', '://'];

test('a text that skips the parser gets the tree that the parser would give', () => {
  const piece = fc.oneof(
    { arbitrary: fc.constantFrom(...pieces), weight: 30 },
    { arbitrary: fc.constantFrom(...rare), weight: 1 },
  );
  let skipped = 0;
  fc.assert(
    fc.property(fc.string({ unit: piece, maxLength: 14 }), (text) => {
      const blocks = blocksWithoutMarkup(text);
      if (!blocks) return;
      skipped++;
      expect(blocks).toEqual(parseMarkdown(text));
    }),
    { seed: 16, numRuns: 8000 },
  );
  expect(skipped).toBeGreaterThan(2000);
});

test('the service’s plain descriptions need no parser', () => {
  for (const { description } of weaknesses) expect(blocksWithoutMarkup(description)).not.toBeNull();
});

test.each(['a **b**', '1. a', 'see www.example.com', 'a\n===', '    code', 'a'.repeat(2001)])(
  '%.20j is left to the parser',
  (text) => expect(blocksWithoutMarkup(text)).toBeNull(),
);
