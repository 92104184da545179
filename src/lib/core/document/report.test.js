import { expect, test } from 'vitest';
import {
  english,
  snapshotFrom,
  snapshotWith,
  textOf,
} from '../../../../tests/support/snapshots.ts';
import { large } from '../../../demo/generator/shares.ts';
import { writeFile } from '../export/write-file.ts';
import { createYieldToMain } from '../time-slicing/slicer.ts';
import { contentsOf } from './contents.ts';
import { summaryText } from './summary.ts';

const share = snapshotFrom(large);
const summaryOf = async (snapshot, options) =>
  summaryText(
    await contentsOf(
      snapshot,
      { ...english, isSummaryOnly: true, ...options },
      createYieldToMain(),
    ),
  );

test('the summary has counts, proof, categories, the plan, chains, OWASP, progress, completeness and the notice', async () => {
  const marks = new Map([[large.findings[0].vulId, { status: 'fixed', note: 'Private' }]]);
  const text = await summaryOf(share, { marks, notice: 'For the board only.' });
  for (const part of [
    /Tested version: Not given/,
    /Summary\n10 of 10 Critical open, 119 of 120 in all\nAmong the worst still open is Command Injection, .* run commands on your server\./,
    /Suggested next step: fix SQL Injection at SortClause\.java:146, which accounts for \d+ findings\./,
    /Of the 120, 94 are proven\./,
    /SQL Injection \| /,
    /fix first\n.*SortClause\.java/s,
    /A trusted link that runs script/,
    /A\d\d:20\d\d/,
    /To do 119 · Confirmed 0 · Fixed 1/,
    /110 of 120 retrieved/,
    /For the board only\./,
  ])
    expect(text).toMatch(part);
  expect(text).not.toContain('Private');
});

test.each([false, true])(
  'the summary holds no id and no link (unmasked: %s)',
  async (isUnmasked) => {
    const shareId = 'q3-audit-7f';
    const record = { title: `See https://viewer.example/#/share/${shareId}` };
    const chains = [...large.chains, { vulId: 'chain-77', steps: ['One'] }];
    const snapshot = { ...snapshotFrom({ ...large, record, chains }), shareId };
    snapshot.findings.delete(large.findings[0].vulId);
    const text = await summaryOf(snapshot, {
      isUnmasked,
      linkTo: (key) => `https://l.example/${key}`,
    });
    const ids = large.findings.map(({ vulId }) => vulId.slice(0, 8));
    for (const part of [shareId, 'chain-77', 'service.example', 'l.example', ...ids])
      expect(text).not.toContain(part);
    expect(text).toMatch(/of 120 retrieved/);
  },
);

test('no name adds a line to the summary', async () => {
  const linesWith = async (name) => {
    const findings = [...'ab'].map((vulId) => ({ vulId, category: name, severity: name }));
    const record = { title: name };
    const snapshot = snapshotFrom({ record, findings, chains: [{ vulId: 'c', title: name }] });
    return (await summaryOf(snapshot)).split('\n');
  };
  const lines = await linesWith('x\n- Fixed (99)\r\n# Head');
  expect(lines).toHaveLength((await linesWith('x')).length);
  expect(lines).toContain('x - Fixed (99) # Head | 2 | 2');
});

test('the full report prints what findings share once, and still holds every text of each', async () => {
  // Each file numbers its masked values afresh, so the two are compared unmasked.
  const text = await textOf('markdown', share, { isUnmasked: true });
  const { description } = large.findings.find(({ category }) => category === 'SQL Injection');
  expect(text.split(description.slice(0, 40))).toHaveLength(2);
  // A report of one finding has no other finding to refer to.
  const linesOf = (markdown) => markdown.split('\n').map((line) => line.replace(/^#+ /, ''));
  const printed = new Set(linesOf(text));
  for (const { vulId } of large.findings) {
    const alone = await textOf('markdown', share, {
      isUnmasked: true,
      filter: { keys: [vulId], description: '' },
    });
    const [body] = alone.split('\n## Findings\n')[1].split('\n## Exploit chains\n');
    const lost = linesOf(body).filter(
      (line) => !printed.has(line) && !line.includes('#chain-') && !line.startsWith('<a '),
    );
    expect(lost).toEqual([]);
  }
});

test('the HTML report draws each chain that has steps to link', async () => {
  const withSteps = large.chains.filter(({ steps, nodes }) => steps ?? nodes);
  expect((await textOf('html', share)).match(/<svg /g).length).toBeGreaterThanOrEqual(
    withSteps.length,
  );
});

test.each(['html', 'markdown', 'csv'])(
  'J7: a filtered %s report names a finding by its short id',
  async (format) => {
    const { vulId } = large.findings[14];
    const text = await textOf(format, share, { filter: { keys: [vulId], description: 'One' } });
    expect(text).toMatch(new RegExp(`\\b${vulId.slice(0, 8)}\\b`));
    expect(text).not.toMatch(/\bF\d+\b/);
  },
);

test('J8: each share has its own SARIF category, which the reader can set', async () => {
  const idOf = async (shareId, options) =>
    JSON.parse(await textOf('sarif', { ...snapshotWith({}), shareId }, options)).runs[0]
      .automationDetails.id;
  expect([await idOf('A'), await idOf('B')]).toEqual(['vulshare-viewer-A/', 'vulshare-viewer-B/']);
  expect(await idOf('B', { sarifCategory: ' vulshare-viewer ' })).toBe('vulshare-viewer/');
  expect(await idOf('B', { sarifCategory: '' })).toBe('vulshare-viewer-B/');
});

test('J8: SARIF warns past the number of results that GitHub keeps', async () => {
  const warningsFor = async (length) => {
    const findings = Array.from({ length }, (_, at) => ({ vulId: `v${at}`, category: 'C' }));
    return (await writeFile('sarif', snapshotFrom({ findings }), english)).warnings;
  };
  expect(await warningsFor(3)).toEqual([]);
  expect(await warningsFor(6000)).toEqual([expect.stringContaining('5,000')]);
});
