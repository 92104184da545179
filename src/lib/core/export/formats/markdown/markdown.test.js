import fc from 'fast-check';
import { marked } from 'marked';
import { parseFragment } from 'parse5';
import { expect, test } from 'vitest';
import { hasData, readData } from '../../../../../../tests/support/outside-data.js';
import {
  chinese,
  english,
  snapshotFrom,
  snapshotWith,
  textOf,
} from '../../../../../../tests/support/snapshots.ts';
import { sampleShares } from '../../../../../demo/shares.ts';
import { decodeFinding } from '../../../decode/finding/finding.ts';
import { shareIn } from '../../../snapshot/snapshot.ts';
import { ticketOf } from '../../../ticket/ticket.ts';
import { spansMarkdown } from './spans.ts';
import { ticketMarkdown } from './ticket.ts';

const descendants = (node) =>
  (node.childNodes ?? []).flatMap((child) => [child, ...descendants(child)]);
const shownIn = (node) =>
  descendants(node)
    .map(({ value = '' }) => value)
    .join('');
const render = (markdown) => parseFragment(marked.parse(markdown));
const all = (page, name) => descendants(page).filter(({ tagName }) => tagName === name);
const pageWith = async (fields) => render(await textOf('markdown', snapshotWith(fields)));

const about = {
  linkTo: (key) => `https://viewer.example/#/share/s1/vuls/${key}`,
  share: shareIn(snapshotWith({})),
  receivedAt: '2027-03-01T02:30:00Z',
};
function ticket(record, options = english) {
  const finding = decodeFinding(record, undefined, { fields: {} });
  const subject = { lead: { key: 'v1', shortId: 'v1', finding }, others: [], place: 'A.java:1' };
  return ticketMarkdown(ticketOf(subject, { ...options, ...about }), options.messages);
}

/** What an independent renderer makes of the text: its headings, and anything unsafe. */
function structureOf(markdown) {
  const found = [];
  marked.walkTokens(marked.lexer(markdown), ({ type, depth, href, raw }) => {
    if (type === 'heading') found.push(depth);
    if (type === 'html' || type === 'def') found.push(raw);
    if (type === 'image' && !href.startsWith('data:image/')) found.push(raw);
    if (type === 'link' && !/^(https?|mailto):/.test(href)) found.push(raw);
  });
  return found;
}

test('every character shows', async () => {
  const text = 'The <script> tag and List<User> reach /u/<id>. END';
  const page = await pageWith({ title: text, description: text, odd: text });
  // The title is in the next step, the contents and the heading.
  expect(shownIn(page).split(text)).toHaveLength(6);
});

test('a block with a blank line and a tab has the same lines everywhere', async () => {
  const code = 'a\n\n\tb';
  const fenced = `\`\`\`\n${code}\n\`\`\``;
  const page = await pageWith({ description: fenced, pocScript: code, fixSuggestion: fenced });
  expect(all(page, 'pre').map(shownIn)).toEqual(Array(3).fill(`${code}\n`));
});

test('a Chinese label is bold in a renderer that knows only CommonMark', async () => {
  const page = await pageWith({ description: '**修复建议：**使用参数化查询' });
  expect(all(page, 'strong').map(shownIn)).toContain('修复建议：');
  expect(shownIn(page)).toContain('修复建议：使用参数化查询');
});

test('an image on another host is a link, and only web addresses are links', async () => {
  const page = await pageWith({
    description: '![shot](https://e.example/a.png) [x](javascript:alert(1))',
  });
  expect(all(page, 'img')).toEqual([]);
  expect(all(page, 'a').map(({ attrs }) => attrs[0].value)).toEqual(['https://e.example/a.png']);
  expect(shownIn(page)).toContain('javascript:alert(1)');
});

test('a PoC that holds backticks stays in one block', async () => {
  const pocScript = 'before\n```\n# inside\n`````\nafter';
  expect(all(await pageWith({ pocScript }), 'pre').map(shownIn)).toEqual([`${pocScript}\n`]);
});

const unit = fc.constantFrom(
  ...'`*_~[]()<>!#|\\&-=+:@$\t\r\u2028 a1。好',
  ...[
    '\n',
    '\n',
    '\n\n',
    '```',
    '**',
    '    ',
    '> ',
    '- ',
    '1. ',
    '# ',
    '---',
    '<b>',
    '<img src=x>',
    '<!--',
    '&lt;',
  ],
  ...[
    '`<i>`',
    'http://e.example/',
    'www.e.example',
    '](javascript:x)',
    '![a](http://e.example/)',
    '[a]: b',
    '|a|b|\n|-|-|\n|',
  ],
);
const hostile = fc.string({ unit, maxLength: 25, size: 'max' }).filter((text) => text.trim());

const everywhere = (text) => ({
  vulId: 'v1',
  title: text,
  severity: text,
  apiPath: text,
  description: text,
  pocScript: text,
  sink: { file: 'A.java', method: text, message: text, code_snippet: text },
  fixSuggestion: {
    principle: text,
    alternatives: [{ title: text, use_case: text, description: text, url: text }],
  },
  odd: { [text]: [text] },
});

test('no text breaks the structure or becomes HTML', async () => {
  const structure = async (text) => {
    const chains = [
      { vulId: 'c', title: text, steps: [{ title: text, description: text, vulId: 'v1' }] },
    ];
    const snapshot = snapshotFrom({
      record: { title: text },
      findings: [everywhere(text)],
      chains,
    });
    return structureOf(await textOf('markdown', snapshot));
  };
  const expected = await structure('plain');
  const property = fc.asyncProperty(hostile, async (text) => {
    expect(await structure(text)).toEqual(expected);
  });
  await fc.assert(property, { seed: 6, numRuns: 250 });
});

test('plain text renders as itself', () => {
  const squeezed = (text) => text.replace(/\s+/g, '');
  const property = fc.property(
    hostile.filter((text) => !/[\r\u2028]/.test(text)),
    (text) => {
      expect(squeezed(shownIn(render(spansMarkdown([text]))))).toBe(squeezed(text));
    },
  );
  fc.assert(property, { seed: 6, numRuns: 1000 });
});

test.skipIf(!hasData)('no example of the CommonMark specification breaks a ticket', () => {
  const expected = structureOf(ticket({ description: 'plain' }));
  for (const { markdown } of readData('commonmark/commonmark-0.31.2.json'))
    expect(structureOf(ticket({ description: `${markdown}\n\nend` })), markdown).toEqual(expected);
});

test('a ticket holds the whole finding and where it came from', () => {
  const [finding] = sampleShares[0].findings;
  const text = ticket(finding);
  expect(text).toMatch(/^## Critical: SQL Injection at A\.java:1 \(v1\)\n/);
  for (const part of [
    finding.pocScript.trim(),
    '### Fix',
    'release/4.2',
    `](${about.linkTo('v1')})`,
    about.receivedAt,
  ])
    expect(text).toContain(part);
  expect(ticket(finding, chinese)).toContain('### 修复建议');
});

/** What GitHub would search for mentions: the text outside code and links. */
const bareText = (node) =>
  ['code', 'a'].includes(node.tagName)
    ? ' '
    : (node.value ?? (node.childNodes ?? []).map(bareText).join(''));

test('no text mentions a person or an issue, and every character still shows', () => {
  const text = 'Add @Valid; see step #2, GH-7 and acme/shop#12. Ask @acme/security or a@b.example';
  const page = render(ticket({ ...everywhere(text), description: `**${text}**\n\n- ${text}` }));
  expect(bareText(page)).not.toMatch(/@\w|#\d|GH-\d/);
  expect(shownIn(render(ticket({ fixSuggestion: text })))).toContain(text);
  const property = fc.property(hostile, (other) => {
    expect(bareText(render(ticket(everywhere(other))))).not.toMatch(/@\w|#\d/);
  });
  fc.assert(property, { seed: 25, numRuns: 250 });
});

test('three long responses are each cut to fit an issue, and the ticket says where', () => {
  const body = (who) => `${who} begins\n${'<li>A row of the page</li>\n'.repeat(1000)}`;
  const responses = {
    original: body('one'),
    attacker: body('two'),
    unauthenticated: body('three'),
  };
  const pocScriptOutput = { responses, reasoning: 'They are the same.' };
  const text = ticket({ pocScriptOutput, fixSuggestion: 'Check the owner.' });
  expect(text.length).toBeLessThan(65_536);
  expect(text.length).toBeGreaterThan(50_000);
  expect(text.match(/Cut short here, to fit a ticket: [\d,]+ more characters/g)).toHaveLength(3);
  for (const part of ['one begins', 'three begins', 'They are the same.', 'Check the owner.'])
    expect(text).toContain(part);
  expect(text).toContain(about.linkTo('v1'));
});

test.each([
  ['escapes', { description: '<*>'.repeat(40_000) }],
  ['backticks', { pocScript: '`'.repeat(70_000) }],
  ['invisible characters', { pocScript: '\u202e'.repeat(30_000) }],
  ['steps', { codeFlow: Array.from({ length: 5000 }, (_, line) => ({ file: 'A.java', line })) }],
  ['unknown fields', { odd: Array.from({ length: 9000 }, (_, at) => ({ at })) }],
  ['picture', { screenshot: `data:image/png;base64,iVBORw0KGg${'A'.repeat(90_000)}` }],
])('a ticket fits an issue however long its %s', (_, fields) => {
  const text = ticket({ ...fields, fixSuggestion: 'Bind it.' });
  expect(text.length).toBeLessThan(65_536);
  for (const part of ['Cut short here', 'Bind it.', about.linkTo('v1')])
    expect(text).toContain(part);
});
