import fc from 'fast-check';
import { marked } from 'marked';
import { expect, test } from 'vitest';
import { snapshotWith, textOf } from '../../../../tests/support/snapshots.ts';
import { textOfInlines } from '../document/prose.ts';
import { bounds } from './budget.ts';
import { parseMarkdown, parseText } from './parse.ts';

const shown = (text) =>
  parseText(text)
    .map(({ children }) => textOfInlines(children))
    .join('\n\n');

test.each([
  'A search for *admin* lists every account.',
  '*admin*',
  'The names _admin_ and _root_ match.',
  '输入 *admin* 即可匹配。',
  'Steps:\n1. Send *admin*\n2. Read the reply\n\n    at Search.run',
  '- Send *admin*\n- Read https://shop.example/a_b?q=1#c',
  'Run:\n# id\nuid=0(root)',
  'echo x\n> /etc/passwd',
  'HTTP/1.1 200 OK\n---\nbody',
  '- if (user)\n+ if (user.isAdmin)',
])('plain text keeps every mark: %j', (text) => expect(shown(text)).toBe(text));

test('an address in plain text is still a link', () => {
  expect(parseText('See *admin* at https://shop.example/a')[0].children).toMatchObject([
    'See *admin* at ',
    { type: 'link', href: 'https://shop.example/a' },
  ]);
});

test.each([
  '**Impact:** *every* account',
  'Call `escape()` on *every* value',
  'See [the guide](https://docs.example/) for *every* case',
  '## Impact\n*Every* account',
  '# Impact\n\n> *Every* account',
  '*Before*\n```js\nrun()\n```',
  '*Who*\n\n|a|b|\n|-|-|\n|1|2|',
  '- One\n- Two',
  '1. One\n2. Two',
])('Markdown is drawn: %j', (text) => expect(parseText(text)).toEqual(parseMarkdown(text)));

test('no lone asterisk or underscore of a paragraph is lost', () => {
  const word = fc.constantFrom('*a*', '_b_', '*', 'c', '(*d*)', '*e', 'f*', '_', '中', 'g\nh');
  fc.assert(
    fc.property(fc.array(word, { minLength: 1 }), (words) => {
      const text = ['Send', ...words].join(' ');
      expect(shown(text)).toBe(text);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('plain text of too many paragraphs is kept whole', () => {
  const text = '*a*\n\n'.repeat(bounds.nodes) + 'END';
  expect(parseText(text)).toEqual([{ type: 'plain', text }]);
});

test('a plain description keeps its asterisks in every export', async () => {
  const description = 'A search for *admin* lists every account.';
  const snapshot = snapshotWith({ description });
  for (const format of ['html', 'csv', 'sarif'])
    expect(await textOf(format, snapshot)).toContain(description);
  expect(marked.parse(await textOf('markdown', snapshot))).toContain(description);
});
