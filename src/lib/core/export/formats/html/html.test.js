import fc from 'fast-check';
import { createHash } from 'node:crypto';
import { parse } from 'parse5';
import { expect, test, vi } from 'vitest';
import { snapshotFrom, snapshotWith, textOf } from '../../../../../../tests/support/snapshots.ts';
import { sampleShares } from '../../../../../demo/shares.ts';

// Vitest empties every stylesheet, even one imported as text.
vi.mock('./report.css?raw', async () => {
  const { readFileSync } = await import('node:fs');
  return { default: readFileSync(new URL('report.css', import.meta.url), 'utf8') };
});

const descendants = (node) =>
  (node.childNodes ?? []).flatMap((child) => [child, ...descendants(child)]);
const shownIn = (node) =>
  descendants(node)
    .map(({ value = '' }) => value)
    .join('');
const all = (page, name) => descendants(page).filter(({ tagName }) => tagName === name);
const attribute = (node, wanted) => node.attrs?.find(({ name }) => name === wanted)?.value;
const values = (page, name) => descendants(page).flatMap((node) => attribute(node, name) ?? []);
const anchors = (page) => all(page, 'section').flatMap((node) => attribute(node, 'id') ?? []);
const pageOf = async (...given) => parse(await textOf('html', ...given));
const demo = snapshotFrom(sampleShares[0]);

test('has a policy that allows its own stylesheet and no request', async () => {
  const page = await pageOf(demo);
  const style = shownIn(all(page, 'style')[0]);
  const hash = createHash('sha256').update(style).digest('base64');
  expect(values(page, 'content')[0]).toContain(`default-src 'none'; style-src 'sha256-${hash}'`);
  expect(style).toContain('@page report');
  expect(style).not.toMatch(/url\(|@import/);
});

test('the stylesheet touches nothing outside the report', async () => {
  const style = shownIn(all(await pageOf(demo), 'style')[0]).replace(/\/\*[^]*?\*\//g, '');
  for (const [, selector] of style.matchAll(/([^{};]+)\{/g))
    expect(selector.trim()).toMatch(/^(@|\.report\b)/);
});

test('every link within the report leads somewhere', async () => {
  const page = await pageOf(demo);
  const jumps = values(page, 'href').filter((href) => href.startsWith('#'));
  expect(new Set(jumps)).toEqual(new Set(anchors(page).map((id) => `#${id}`)));
  expect(anchors(page)).toHaveLength(18);
});

test('says what to fix first, and that it is derived', async () => {
  expect(shownIn(await pageOf(demo))).toMatch(
    /What to fix first.*Critical, proven\. 1 finding at .*Probably breaks \d chains?\..*Suggested order/,
  );
});

test('with a filter, holds only the chains that bear on it', async () => {
  const page = await pageOf(demo, { filter: { keys: ['v7'], description: 'One' } });
  expect(anchors(page)).toEqual(['finding-1', 'chain-1']);
  expect(shownIn(page)).toContain('v4 · not in this report');
});

test('every character and line is there', async () => {
  const description = 'The <script> tag and List<User> reach /u/<id>. END';
  const lines = Array.from({ length: 150 }, (_, at) => `line ${at + 1}`);
  const pocScript = `\na\n\n\tb\n${'x'.repeat(600)}TAIL\n${lines.join('\n')}`;
  const page = await pageOf(snapshotWith({ description, pocScript }));
  expect(shownIn(page)).toContain(description);
  expect(all(page, 'pre').map(shownIn)).toEqual([pocScript]);
});

test('only an embedded image is an image, and only a web address a link', async () => {
  const png =
    'data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';
  const description = `![a](https://e.example/a.png) ![b](${png}) [c](javascript:x) [d](data:text/html,x)`;
  const page = await pageOf(snapshotWith({ description, references: [{ url: 'javascript:y' }] }));
  expect(values(page, 'src')).toEqual([png]);
  expect(values(page, 'href')).toEqual(['#finding-1', 'https://e.example/a.png']);
  expect(shownIn(page)).toContain('javascript:y');
});

test('a colour is rendered, and an override is named', async () => {
  const page = await pageOf(snapshotWith({ pocScriptOutput: '\x1b[31mred\x1b[0m a\u202eb' }));
  expect(values(all(page, 'pre')[0], 'class')).toEqual(['ansi-red', 'control']);
});

test('no text becomes markup', async () => {
  const unit = fc.constantFrom(
    '<script>',
    '</title>',
    '</style>',
    '<img src=x onerror=y>',
    '"',
    "'",
    '<!--',
    '&',
    '\n',
    '`',
    '[a](http://e.example/"onclick="x)',
  );
  const property = fc.asyncProperty(fc.string({ unit }), async (text) => {
    const findings = [
      {
        vulId: `v${text}`,
        title: text,
        severity: text,
        description: text,
        pocScript: text,
        [text]: text,
      },
    ];
    const [body] = all(await pageOf(snapshotFrom({ record: { title: text }, findings })), 'body');
    for (const { tagName = 'p', attrs = [] } of descendants(body)) {
      expect(tagName).toMatch(
        /^(main|section|div|span|p|a|br|h[1-4]|d[ltd]|[uo]l|li|pre|code|strong|table|thead|tbody|t[rhd])$/,
      );
      for (const { name } of attrs) expect(name).toMatch(/^(class|id|href|rel|start|data-rank)$/);
    }
  });
  await fc.assert(property, { seed: 6, numRuns: 60 });
});
