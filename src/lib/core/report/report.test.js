import { expect, test } from 'vitest';
import {
  english,
  snapshotFrom,
  snapshotWith,
  textOf,
} from '../../../../tests/support/snapshots.ts';
import { large } from '../../../demo/generator/shares.ts';
import { writeFile } from '../export/write-file.ts';
import { pacer } from '../time-slicing/slicer.ts';
import { contentsOf } from './contents.ts';
import { summaryText } from './summary.ts';

const share = snapshotFrom(large);
const summaryOf = async (snapshot, options) =>
  summaryText(await contentsOf(snapshot, { ...english, isSummaryOnly: true, ...options }, pacer()));

test('the summary has counts, proof, categories, the plan, chains, OWASP, progress, completeness and the notice', async () => {
  const marks = new Map([[large.findings[0].vulId, { status: 'fixed', note: 'Private' }]]);
  const text = await summaryOf(share, { marks, notice: 'For the board only.' });
  for (const part of [
    /120 findings/,
    /\d+ proven/,
    /SQL Injection \| /,
    /fix first\n.*SortClause\.java/s,
    /A trusted link that runs script/,
    /A\d\d:20\d\d/,
    /1 of 120 dealt with/,
    /110 of 120 retrieved/,
    /For the board only\./,
  ])
    expect(text).toMatch(part);
  expect(text).not.toContain('Private');
});

test('the full report prints what findings share once, and still holds every text of each', async () => {
  const text = await textOf('markdown', share);
  const { description } = large.findings.find(({ category }) => category === 'SQL Injection');
  expect(text.split(description.slice(0, 40))).toHaveLength(2);
  // A report of one finding has no other finding to refer to.
  const linesOf = (markdown) => markdown.split('\n').map((line) => line.replace(/^#+ /, ''));
  const printed = new Set(linesOf(text));
  for (const { vulId } of large.findings) {
    const alone = await textOf('markdown', share, { filter: { keys: [vulId], description: '' } });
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
  expect(await idOf('B', { filter: { keys: ['v1'], description: 'One' } })).toBe(
    'vulshare-viewer-B-filtered/',
  );
});

test('J8: SARIF warns past the number of results that GitHub keeps', async () => {
  const warningsFor = async (length) => {
    const findings = Array.from({ length }, (_, at) => ({ vulId: `v${at}`, category: 'C' }));
    return (await writeFile('sarif', snapshotFrom({ findings }), english)).warnings;
  };
  expect(await warningsFor(3)).toEqual([]);
  expect(await warningsFor(6000)).toEqual([expect.stringContaining('5,000')]);
});
