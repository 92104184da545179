import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  brief,
  compared,
  finding,
  only,
  scan,
  scanned,
} from '../../../../tests/support/retests.js';
import { snapshotFrom, snapshotOf } from '../../../../tests/support/snapshots.ts';
import { fixedFlaws, large, newFlaws, retest } from '../../../demo/generator/shares.ts';
import { sampleShares } from '../../../demo/shares.ts';
import { isNewer } from './compare.ts';

test('lists what is new, what changed and how, and what is gone', () => {
  const before = scan(finding('a', 'A.java:1'), finding('b', 'B.java:1'), finding('c', 'C.java:1'));
  const now = scan(
    finding('a', 'A.java:1', { severity: 'HIGH' }),
    finding('b', 'B.java:9', { severity: 'low', description: 'New' }),
    finding('d', 'D.java:1'),
  );
  expect(brief(before, now)).toEqual({
    present: ['a>a', 'b>b? severity description'],
    gone: ['c'],
    added: ['d'],
    unclear: [],
  });
  expect(compared(before, now).findings.present[1].changes).toEqual([
    { field: 'severity', before: 'high', after: 'low' },
    { field: 'description', before: null, after: 'New' },
  ]);
});

describe('J2: a rescan that only renews ids, times and lines', () => {
  /** Every id and time, however deep, and every line number. */
  function renewed(share) {
    const ids = [...share.findings, ...share.chains].map(({ vulId }) => vulId);
    const moved = (line) => Number(line) + 6;
    const renew = (key, value) => {
      if (ids.includes(value)) return `n${value}`;
      if (/^(task|ov|scan)Id$/i.test(key)) return `${value}9`;
      if (/At$/.test(key)) return '2027-05-05T00:00:00Z';
      if (/line(No|Number)?$/i.test(key) && typeof value === 'number') return moved(value);
      return typeof value === 'string' ? value.replace(/(?<=\.java:)\d+/g, moved) : value;
    };
    return JSON.parse(JSON.stringify(share), renew);
  }
  const nested = { scan: { taskId: 't1', finishedAt: '2026-01-01T00:00:00Z' } };

  test.each([sampleShares[0], large])('leaves all of $id present and unchanged', (given) => {
    const share = { ...given, findings: given.findings.map((each) => ({ ...each, ...nested })) };
    const { findings, chains } = compared(snapshotFrom(share), snapshotFrom(renewed(share)));
    expect(findings.unclear.filter(({ now }) => now.state !== 'withheld')).toEqual([]);
    for (const [{ present, gone, added }, { length }] of [
      [findings, share.findings.slice(findings.unclear.length)],
      [chains, share.chains],
    ]) {
      expect([present.length, gone, added]).toEqual([length, [], []]);
      expect(present.flatMap(({ changes }) => changes)).toEqual([]);
    }
  });
});

test('the demo’s retest has the generator’s counts, and only what is withheld can’t be told', () => {
  const { findings } = compared(snapshotFrom(large), snapshotFrom(retest));
  const { present, unclear, gone, added } = findings;
  expect([present.length, unclear.length, gone.length, added.length]).toEqual([
    large.findings.length - fixedFlaws.length - 10,
    10,
    fixedFlaws.length,
    newFlaws.length,
  ]);
  for (const { before, now } of present) expect(now.raw[0].ovId - before.raw[0].ovId).toBe(3000);
  for (const { before, now } of unclear)
    expect([before.state, now.state]).toEqual(['withheld', 'withheld']);
});

test('J3: a chain that is added, one that is removed and one that is altered', () => {
  const findings = [...'abc'].map((id) => finding(id, `${id}.java:1`));
  const chain = (vulId, title, ...ids) => ({
    vulId,
    title,
    steps: ids.map((vulId) => ({ vulId })),
  });
  const { chains } = compared(
    snapshotFrom({
      findings,
      chains: [chain('c1', 'Kept', 'a', 'b'), chain('c2', 'Old', 'c'), chain('c3', 'Same', 'b')],
    }),
    snapshotFrom({
      findings,
      chains: [chain('d1', 'Kept', 'a', 'c'), chain('d2', 'New', 'a'), chain('d3', 'Same', 'b')],
    }),
  );
  expect(chains).toMatchObject({ added: [{ id: 'd2' }], gone: [{ id: 'c2' }] });
  expect(Object.fromEntries(chains.present.map(({ now, changes }) => [now.id, changes]))).toEqual({
    d1: ['steps'],
    d3: [],
  });
});

describe('J4', () => {
  const secret = (id, line) =>
    finding(id, `Config.java:${line}`, { category: 'Hardcoded Secret', description: 'A secret.' });

  test('a secret is not paired with one far below it, nor called gone while only the line tells them apart', () => {
    expect(brief(scan(secret('a', 12)), scan(secret('b', 340)))).toEqual(
      only({ unclear: ['a>b'] }),
    );
  });

  test('a finding that keeps its id and moves to a fixed one’s line is still itself', () => {
    const { present, gone } = brief(
      scan(secret('v1', 12), secret('v2', 20)),
      scan(secret('v2', 12)),
    );
    expect([present.map((pair) => pair.replace('?', '')), gone]).toEqual([['v2>v2'], ['v1']]);
  });

  test('equal descriptions make no pair sure', () => {
    expect(brief(scan(secret('a', 12)), scan(secret('b', 18))).present).toEqual(['a>b?']);
  });
});

test('a rescan that reuses ids for other findings is not misled by them', () => {
  const before = scan(finding('1', 'A.java:1'), finding('2', 'B.java:1'));
  const now = scan(finding('1', 'B.java:1'), finding('2', 'C.java:1'));
  expect(brief(before, now)).toEqual(only({ present: ['2>1'], gone: ['1'], added: ['2'] }));
  const other = scan(finding('1', 'Z.java:1', { category: 'XSS' }));
  expect(brief(scan(finding('1', 'A.java:1')), other)).toEqual(only({ added: ['1'], gone: ['1'] }));
});

test('an id holds when the category is reworded in the same place', () => {
  const now = scan(finding('a', 'A.java:1', { category: 'Blind SQL Injection' }));
  expect(brief(scan(finding('a', 'A.java:1')), now).present).toEqual([
    expect.stringMatching(/^a>a\b.* category/),
  ]);
});

test('a finding that moves onto another’s line is told from it by its text', () => {
  const at = (id, line, description) => finding(id, `A.java:${line}`, { description });
  const before = scan(at('a', 10, 'One'), at('b', 20, 'Two'));
  expect(brief(before, scan(at('x', 20, 'One'), at('y', 30, 'Two'))).present).toEqual([
    'a>x?',
    'b>y?',
  ]);
});

test('of two findings at one place, which is the one that is left can’t be told', () => {
  const before = scan(finding('a', 'A.java:1'), finding('b', 'A.java:1'));
  expect(brief(before, scan(finding('x', 'A.java:1')))).toEqual(
    only({ present: ['a>x?'], unclear: ['b'] }),
  );
});

test('a finding that is now withheld is not called gone because another of its category is new', () => {
  const withheld = finding('x', undefined, { purchaseStatus: 'UNPURCHASED' });
  expect(brief(scan(finding('a', 'A.java:10')), scan(withheld, finding('y', 'Z.java:15')))).toEqual(
    only({ unclear: ['a>x'], added: ['y'] }),
  );
});

test('a renamed route or category is a guess, and another way to the same sink is another finding', () => {
  const reached = (id, apiPath, method, more) =>
    finding(id, 'A.java:9', {
      apiPath,
      source: { file: 'Web.java', line: 1, method },
      sink: { file: 'A.java', line: 9, code: 'run(sql);' },
      ...more,
    });
  const pairsWith = (now) => brief(scan(reached('a', '/v1', 'list')), scan(now)).present;
  const guess = [expect.stringMatching(/^a>b\?/)];
  expect(pairsWith(reached('b', '/v2', 'list'))).toEqual(guess);
  expect(pairsWith(reached('b', '/v1', 'list', { category: 'SQL注入' }))).toEqual(guess);
  expect(pairsWith(reached('b', '/v2', 'export'))).toEqual([]);
});

test('times and hosts in a PoC are no change, but its payload is', () => {
  const changes = (pocScript) =>
    compared(
      scan(finding('a', 'A.java:1', { pocScript: '2026年1月2日 10:22:01 10.1.1.2:8080 id=1' })),
      scan(finding('a', 'A.java:1', { pocScript })),
    ).findings.present[0].changes;
  expect(changes('2026年2月15日 11:03:09 10.1.1.9:8081 id=1')).toEqual([]);
  expect(changes('2026年1月2日 10:22:01 10.1.1.2:8080 id=2')).toHaveLength(1);
});

test('findings with no place are never surely matched by category alone', () => {
  expect(brief(scan(finding('a')), scan(finding('b'))).present).toEqual(['a>b?']);
  const saying = (id) => scan(finding(id, undefined, { description: `Text ${id}` }));
  expect(brief(saying('a'), saying('b'))).toEqual(only({ gone: ['a'], added: ['b'] }));
});

test('a detail that one side lacks is not a change', () => {
  const before = scan(finding('a', 'A.java:1', { description: 'D', cweId: '89' }));
  const listed = (severity) => snapshotOf({ vuls: [finding('a', 'A.java', { severity })] });
  expect(brief(before, listed('high')).present).toEqual(['a>a?']);
  expect(brief(listed('low'), before).present).toEqual(['a>a? severity']);
  expect(brief(before, snapshotOf({ vulIds: ['a'] })).present).toEqual(['a>a?']);
});

test('J5: two shares go by when they were made, and one share by when it was read', () => {
  const of = (shareId, createdAt, receivedAt) => {
    const snapshot = snapshotOf({ title: 'T', createdAt, vuls: [] }, { shareId });
    return scanned({ ...snapshot, share: { ...snapshot.share, receivedAt } });
  };
  const [early, late] = ['2027-01-01T00:00:00Z', '2027-02-01T00:00:00Z'];
  expect(isNewer(of('b', late, early), of('a', early, late), true)).toBe(true);
  expect(isNewer(of('a', early, late), of('b', late, early), true)).toBe(false);
  expect(isNewer(of('a', early, late), of('a', early, early), true)).toBe(true);
  expect(isNewer(of('a', early, late), of('a', early, early), false)).toBe(false);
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
    const { present, unclear, gone, added } = compared(before, now).findings;
    const keysOf = (side, alone) =>
      [...alone, ...[...present, ...unclear].flatMap((pair) => pair[side] ?? [])].map(
        ({ key }) => key,
      );
    for (const [keys, { length }] of [
      [keysOf('now', added), later],
      [keysOf('before', gone), earlier],
    ])
      expect([keys.length, new Set(keys).size]).toEqual([length, length]);
    const same = compared(now, now).findings;
    expect([same.gone, same.added, same.present.flatMap(({ changes }) => changes)]).toEqual([
      [],
      [],
      [],
    ]);
    // With neither a place nor an id of its own, a row of the list is like any other of its kind.
    expect(same.unclear.filter(({ before }) => before.traits.line !== null)).toEqual([]);
  });
  fc.assert(property, { seed: 6, numRuns: 200 });
});
