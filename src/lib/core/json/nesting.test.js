import { expect, test } from 'vitest';
import { openSnapshot } from '../snapshot/open.ts';
import { Nesting } from './nesting.ts';
import { parseJson } from './parse.ts';

test('brackets in strings don’t count, wherever the text is cut into pieces', () => {
  const text = JSON.stringify({ a: [`"\\${'['.repeat(300)}\\`, { b: '\\"{' }] });
  for (let cut = 0; cut <= text.length; cut++) {
    const nesting = new Nesting();
    const verdicts = [text.slice(0, cut), text.slice(cut)].map((piece) => nesting.admits(piece));
    expect([...verdicts, nesting.opened]).toEqual([true, true, 3]);
  }
});

test.each(['[', '{"a":'])(
  '40 MB of %s is refused unparsed, as a reply and in a snapshot',
  async (opening) => {
    const text = opening.repeat(4e7 / opening.length);
    expect(parseJson(text)).toEqual({ fault: 'depth' });
    const file = new Blob(['{"format":"vulshare-viewer-snapshot","replies":', text]);
    expect(await openSnapshot(file)).toEqual({ problem: { kind: 'damaged', part: null } });
  },
);
