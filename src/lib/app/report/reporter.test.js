import { defaults } from '$lib/core/config/settings.ts';
import { contentsOf } from '$lib/core/document/contents.ts';
import { repliesOf } from '$lib/core/report/replies.ts';
import { reportOf } from '$lib/core/report/report.ts';
import { createYieldToMain, runYielding } from '$lib/core/time-slicing/slicer.ts';
import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { findingsOf } from '../../../../tests/support/site.js';
import { english, textOf } from '../../../../tests/support/snapshots.ts';
import { newTab, openShare } from '../../../../tests/support/visits.js';
import { buildSnapshot } from '../tasks/build-snapshot.ts';

const naming = {
  f1: ['b', { vulId: 'a', title: 'To the database', severity: 'low' }],
  f2: [{ vulId: 'b', title: 'To the server', severity: 'high' }],
  f3: [{ vulId: 'a', title: 'To the records', severity: 'critical' }],
};
const findings = findingsOf(6, (number) => ({
  exploitChains: naming[`f${number}`],
  severity: number % 2 ? 'high' : 'medium',
  // Two pairs, each of which is one fix.
  ...(number > 2 && { category: 'Shared', location: `Shared.java:${number % 2}1` }),
}));
const chains = ['a', 'b', 'p', 'q', 'r'].map((vulId) => ({
  vulId,
  steps: [{ vulId: vulId === 'a' ? 'x' : 'f4' }, { vulId: 'f1' }],
}));
const unlisted = ['x', 'y'].map((vulId) => ({ vulId, category: vulId, severity: 'high' }));
// The share lists `p` and `q` among its findings, nothing names `r`, and `f6` fails.
const listed = [...findings.map(({ vulId }) => vulId), 'p', 'q'];
const wanted = [
  ...[...listed, 'x', 'y'].map((id) => ['finding', id]),
  ...['a', 'b', 'r'].map((id) => ['chain', id]),
];

/** What a reader can see of a report. */
const outlineOf = ({ findings, chains, rows, fixes, tally }) => ({
  rows: rows.map(({ key, heading }) => [key, heading]),
  findings: [...findings.values()].map(({ key, state, row }) => [key, state, row.shortId]),
  chains: [...chains.values()].map(({ id, chain }) => [id, chain]),
  fixes: fixes.map((fix) => fix.map(({ key }) => key)),
  tally: { ...tally, missing: tally.missing.map(({ id }) => id) },
});

test('the same replies, in any order, give one report on the page and in every export', async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => void vi.useRealTimers());
  const { site, visits } = await newTab();
  site.share('s', findings, { chains, unlisted });
  site.reply('s', { title: 'T', vulIds: listed });
  site.reply('s/vuls/f6', {}, 500);

  async function read(order, together) {
    const visit = visits.begin('s', false);
    await visit.opening;
    // The page's report is brought up to date after each batch.
    for (let at = 0; at < order.length; at += together)
      await Promise.all(order.slice(at, at + together).map((each) => visit.loader.want(...each)));
    const snapshot = await buildSnapshot(visit, visit.rows, defaults);
    const page = outlineOf(visit.report);
    expect(
      outlineOf(await runYielding(reportOf(repliesOf(snapshot)), createYieldToMain())),
    ).toEqual(page);
    visit.planner.update(visit.report, english.marks);
    await expect.poll(() => visit.planner.planned).toBeDefined();
    const leads = ({ fixes }) => fixes.map(({ lead, place, rank }) => [lead.key, place, rank]);
    const { plan } = await contentsOf(snapshot, english, createYieldToMain());
    expect(leads(plan)).toEqual(leads(visit.planner.planned.plan));
    const formats = ['json', 'markdown', 'html', 'sarif', 'csv', 'tracker'];
    return { page, files: await Promise.all(formats.map((format) => textOf(format, snapshot))) };
  }

  const first = await read(wanted, 1);
  expect(first.page.findings.map(([key]) => key)).toEqual([...listed.slice(0, 6), 'x', 'y']);
  expect(first.page.chains.map(([id, { title, severity }]) => [id, title, severity.rank])).toEqual([
    ['a', 'To the database', 'critical'],
    ['b', 'To the server', 'high'],
    ['p', null, 'unknown'],
    ['q', null, 'unknown'],
    ['r', null, 'unknown'],
  ]);
  expect(first.page.tally.missing).toEqual(['f6']);

  const orders = fc.shuffledSubarray(wanted, { minLength: wanted.length });
  const property = fc.asyncProperty(orders, fc.integer({ min: 1, max: 5 }), async (...given) => {
    expect(await read(...given)).toEqual(first);
  });
  await fc.assert(property, { seed: 26, numRuns: 25 });
});

test('a reply makes the report read that one finding again, and no other', async () => {
  const { visit, loader } = await openShare(3);
  const before = await visit.reporter.update();
  await loader.want('finding', 'f2');
  const isKept = ([key, finding]) => before.findings.get(key) === finding;
  expect([...visit.report.findings].map(isKept)).toEqual([true, false, true]);
});
