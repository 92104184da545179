import { defaults } from '$lib/core/config/settings.ts';
import { contentsOf } from '$lib/core/document/contents.ts';
import { pacer } from '$lib/core/time-slicing/slicer.ts';
import { expect, test } from 'vitest';
import { english } from '../../../../tests/support/snapshots.ts';
import { openShare } from '../../../../tests/support/visits.js';
import { buildSnapshot } from './build-snapshot.ts';

const naming = {
  f1: ['b', { vulId: 'a', title: 'To the database', severity: 'low' }],
  f2: [{ vulId: 'b', title: 'To the server', severity: 'high' }],
  f3: [{ vulId: 'a', title: 'To the records', severity: 'critical' }],
};
const chains = ['a', 'b', 'p', 'q', 'r'].map((vulId) => ({ vulId, steps: ['Enter', 'Leave'] }));
const unlisted = ['x', 'y'].map((vulId) => ({ vulId, category: vulId, severity: 'high' }));
// The share lists `p` and `q` among its findings, and nothing names `r`.
const wanted = [
  ...['f1', 'f2', 'f3', 'p', 'q', 'x', 'y'].map((id) => ['finding', id]),
  ...['a', 'b', 'r'].map((id) => ['chain', id]),
];

test.each([
  ['first to last', wanted],
  ['last to first', wanted.toReversed()],
])('a share reads the same when its answers come %s', async (_, order) => {
  const { visit, loader, records } = await openShare(3, { chains, unlisted }, (site) => {
    site.reply('s', { title: 'T', vulIds: ['f1', 'f2', 'f3', 'p', 'q'] });
    for (const finding of site.shares.at(-1).findings)
      finding.exploitChains = naming[finding.vulId];
  });
  for (const [kind, id] of order) await loader.want(kind, id);
  records.publish();

  const snapshot = buildSnapshot(visit, records.rows, defaults);
  const report = await contentsOf(snapshot, english, pacer());
  expect({
    chains: records.chains.map(({ id, title, severity }) => [id, title, severity.rank]),
    unlisted: records.findUnlisted().map(({ key }) => key),
    reportedFindings: [...report.findings.keys()],
    reportedChains: [...report.chains].map(([id, { chain }]) => [id, chain.title]),
  }).toEqual({
    chains: [
      ['a', 'To the database', 'critical'],
      ['b', 'To the server', 'high'],
      ['p', null, 'unknown'],
      ['q', null, 'unknown'],
    ],
    unlisted: ['x', 'y'],
    reportedFindings: ['f1', 'f2', 'f3', 'x', 'y'],
    reportedChains: [
      ['b', 'To the server'],
      ['a', 'To the database'],
      ['p', null],
      ['q', null],
      ['r', null],
    ],
  });
});
