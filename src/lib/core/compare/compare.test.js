import fc from 'fast-check';
import { expect, test } from 'vitest';
import { snapshotFrom, snapshotOf } from '../../../../tests/support/snapshots.ts';
import { sampleShares } from '../../../demo/shares.ts';
import { compare } from './compare.ts';

const finding = (vulId, location, more) => ({
  vulId,
  category: 'SQL Injection',
  severity: 'high',
  location,
  ...more,
});
const scan = (...findings) => snapshotFrom({ findings });

function brief(before, now) {
  const { added, changed, unchanged, gone } = compare(before, now);
  const keys = (list) => list && list.map(({ key }) => key);
  const pairs = (list) => list.map((pair) => `${pair.before.key}>${pair.key} ${pair.matchedBy}`);
  return {
    added: keys(added),
    changed: pairs(changed),
    unchanged: pairs(unchanged),
    gone: keys(gone),
  };
}

test('lists what is new, what changed and how, and what is gone', () => {
  const before = scan(finding('a', 'A.java:1'), finding('b', 'B.java:1'), finding('c', 'C.java:1'));
  const now = scan(
    finding('a', 'A.java:1', { severity: 'HIGH' }),
    finding('b', 'B.java:9', { severity: 'low', description: 'New' }),
    finding('d', 'D.java:1'),
  );
  expect(brief(before, now)).toEqual({
    added: ['d'],
    changed: ['b>b id'],
    unchanged: ['a>a id'],
    gone: ['c'],
  });
  expect(compare(before, now).changed[0].changes).toEqual([
    { field: 'severity', before: 'high', after: 'low' },
    { field: 'file', before: 'B.java:1', after: 'B.java:9' },
    { field: 'description', before: null, after: 'New' },
  ]);
});

test('a rescan with new ids and times lines up by place', () => {
  const { findings } = sampleShares[0];
  const rescan = findings.map((one) => ({
    ...one,
    vulId: `n${one.vulId}`,
    taskId: 'next',
    createdAt: '2027-01-01T00:00:00Z',
  }));
  const unchanged = findings.map(({ vulId }) => `${vulId}>n${vulId} place`);
  expect(brief(scan(...findings), scan(...rescan))).toEqual({
    added: [],
    changed: [],
    unchanged,
    gone: [],
  });
});

test('a rescan that reuses ids for other findings is not misled by them', () => {
  const before = scan(finding('1', 'A.java:1'), finding('2', 'B.java:1'));
  const now = scan(finding('1', 'B.java:1'), finding('2', 'C.java:1'));
  expect(brief(before, now)).toEqual({
    added: ['2'],
    changed: [],
    unchanged: ['2>1 place'],
    gone: ['1'],
  });
  const other = scan(finding('1', 'Z.java:1', { category: 'XSS' }));
  expect(brief(scan(finding('1', 'A.java:1')), other)).toMatchObject({ added: ['1'], gone: ['1'] });
});

test('an id holds when the category is reworded in the same place', () => {
  const now = scan(finding('a', 'A.java:1', { category: 'Blind SQL Injection' }));
  expect(brief(scan(finding('a', 'A.java:1')), now).changed).toEqual(['a>a id']);
});

test('a finding that moves onto another’s line is told from it by its text', () => {
  const at = (id, line, description) => finding(id, `A.java:${line}`, { description });
  const before = scan(at('a', 10, 'One'), at('b', 20, 'Two'));
  expect(brief(before, scan(at('x', 20, 'One'), at('y', 30, 'Two'))).changed).toEqual([
    'a>x place',
    'b>y place',
  ]);
});

test('says when a match by place is a guess', () => {
  const { unchanged, gone } = compare(
    scan(finding('a', 'A.java:1'), finding('b', 'A.java:1')),
    scan(finding('x', 'A.java:1')),
  );
  expect(unchanged).toMatchObject([{ key: 'x', ambiguous: true }]);
  expect(gone).toHaveLength(1);
});

test('findings with no place are not matched by category alone', () => {
  expect(brief(scan(finding('a')), scan(finding('b')))).toMatchObject({
    added: ['b'],
    gone: ['a'],
  });
});

test('a detail that one side lacks is not a change', () => {
  const before = scan(finding('a', 'A.java:1', { description: 'D', cweId: '89' }));
  const listed = (severity) => snapshotOf({ vuls: [finding('a', 'A.java', { severity })] });
  expect(compare(before, listed('high')).unchanged).toMatchObject([{ summaryOnly: true }]);
  expect(compare(listed('low'), before).changed[0].changes).toEqual([
    { field: 'severity', before: 'low', after: 'high' },
  ]);
  expect(compare(before, snapshotOf({ vulIds: ['a'] })).unchanged).toHaveLength(1);
  expect(compare(before, snapshotOf({ vulIds: ['x'] })).unplaced).toBe(1);
});

test('nothing is called gone from a partial list, and a partial past is flagged', () => {
  const partial = snapshotOf({ vuls: [finding('a', 'A.java:1')], total: 2 });
  const whole = scan(finding('a', 'A.java:1'), finding('b', 'B.java:1'));
  expect(compare(whole, partial)).toMatchObject({ gone: null, beforePartial: false });
  expect(compare(partial, whole)).toMatchObject({
    added: [{ key: 'b' }],
    gone: [],
    beforePartial: true,
  });
});

test('each finding is counted once, and a share equals itself', () => {
  const few = (...values) => fc.constantFrom(undefined, ...values);
  const one = fc.record({
    vulId: few('a', 'b'),
    category: few('X', 'Y'),
    location: few('A.js:1', 'A.js:2', 'B.js'),
    severity: fc.constantFrom('low', 'high'),
  });
  const property = fc.property(fc.array(one), fc.array(one), (earlier, later) => {
    const [before, now] = [earlier, later].map((vuls) => snapshotOf({ title: 'T', vuls }));
    const { added, changed, unchanged, gone } = compare(before, now);
    const pairs = [...changed, ...unchanged];
    expect(new Set([...added, ...pairs].map(({ key }) => key)).size).toBe(later.length);
    expect([...gone, ...pairs.map((pair) => pair.before)]).toHaveLength(earlier.length);
    expect(compare(now, now).unchanged).toHaveLength(later.length);
  });
  fc.assert(property, { seed: 6, numRuns: 200 });
});
