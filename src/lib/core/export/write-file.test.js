import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import {
  chinese,
  english,
  snapshotFrom,
  snapshotOf,
  snapshotWith,
  textOf,
} from '../../../../tests/support/snapshots.ts';
import { sampleShares } from '../../../demo/shares.ts';
import { fileName } from './file-name.ts';
import { formats, writeFile } from './write-file.ts';

vi.mock('../cvss/explain.ts', async (original) => {
  const { differingScore } = await original();
  return {
    differingScore(vector, score) {
      if (vector === 'AV:BROKEN') throw new Error('A fault in one finding');
      return differingScore(vector, score);
    },
  };
});

const row = (vulId, more) => ({ vulId, category: `Kind ${vulId}`, severity: 'high', ...more });
const rows = (count) => Array.from({ length: count }, (_, at) => row(`v${at + 1}`));
const whole = { description: 'D', pocScript: 'P', fixSuggestion: 'F' };

/** Tickets are for a tracker, and are no record of the share. They have their own tests. */
const records = formats.filter((format) => format !== 'tracker');

describe.each(records)('%s', (format) => {
  test('says where and when it was retrieved', async () => {
    const text = await textOf(format, snapshotWith({}));
    for (const fact of ['https://service.example', 's1', '2027-03-01T02:30:00.000Z'])
      expect(text).toContain(fact);
  });

  test('says that 38 of 40 were retrieved, and names the two', async () => {
    const missing = ['v7', 'v31'].map((id) => ({ kind: 'finding', id, reason: 'timeout' }));
    const snapshot = { ...snapshotFrom({ findings: rows(40) }), missing };
    for (const { id } of missing) snapshot.findings.delete(id);
    expect(await textOf(format, snapshot)).toContain('38 of 40 retrieved. Not retrieved: v7, v31.');
    expect(await textOf(format, snapshot, chinese)).toContain(
      '共 40 个，已获取 38 个。未获取：v7、v31。',
    );
  });

  test('counts withheld findings apart, and inline ones as retrieved', async () => {
    const vuls = [row('a', whole), row('b', { purchaseStatus: 'UNPURCHASED' })];
    const text = await textOf(format, snapshotOf({ vuls }));
    expect(text).toContain('1 of 2 retrieved. Details are not included for 1 finding.');
    expect(text).not.toContain('Not retrieved');
  });

  test('counts a row that is a chain as one, and owns up to a chain that was never fetched', async () => {
    const findings = { a: row('a', { exploitChainIds: ['c2'] }) };
    const chains = { c1: { title: 'Chain', steps: ['one'] } };
    expect(
      await textOf(format, snapshotOf({ vulIds: ['a', 'c1'] }, { findings, chains })),
    ).toContain(
      'Findings: 1 of 1 retrieved. Exploit chains: 1 of 2 retrieved. Not retrieved: c2 (Exploit chain).',
    );
  });

  test('says "no findings" of a list that is understood and empty', async () => {
    expect(await textOf(format, snapshotOf({ title: 'T', vuls: [] }))).toContain(
      'No findings in this report',
    );
  });

  test.each([
    [{ title: 'T' }, 'There may still be findings'],
    [{ title: 'T', vuls: [], total: 3 }, 'listed 0 of 3 findings'],
    [{ title: 'T', vuls: [], needExtractionCode: true }, 'There may still be findings'],
    [{ title: 'T', vuls: [], exploitChains: ['c1'] }, 'lists exploit chains'],
  ])('gives no false all-clear for %j', async (share, messages) => {
    const text = await textOf(format, snapshotOf(share));
    expect(text).toContain(messages);
    expect(text).not.toContain('No findings');
  });

  test('keeps all 19 digits of an id', async () => {
    const snapshot = snapshotOf('{"vuls":[{"vulId":1234567890123456789,"severity":"low"}]}');
    expect(await textOf(format, snapshot)).toContain('1234567890123456789');
  });

  test('keeps unknown fields of the share, a finding, a chain and a step', async () => {
    const snapshot = snapshotFrom({
      record: { title: 'T', odd: 'ofShare' },
      findings: [row('a', { odd: { a: [{ b: { c: { d: ['ofFinding'] } } }] } })],
      chains: [{ vulId: 'c', odd: 'ofChain', steps: [{ title: 'S', odd: 'ofStep' }] }],
    });
    const text = await textOf(format, snapshot);
    for (const value of ['ofShare', 'ofFinding', 'ofChain', 'ofStep'])
      expect(text).toContain(value);
  });

  test('holds no override or colour code that a viewer would obey', async () => {
    const hostile = 'a\u202eb \x1b[31mred\x1b[0m';
    const text = await textOf(
      format,
      snapshotWith({ title: hostile, pocScript: hostile, odd: hostile }),
    );
    expect(text).not.toContain('\u202e');
    expect(text).not.toContain('\x1b');
    expect(text).toMatch(/202e/i);
  });

  test('starts with a byte-order mark only if it is CSV', async () => {
    const text = await textOf(format, snapshotWith({ title: '越权访问 é' }));
    expect(text.lastIndexOf('\ufeff')).toBe(format === 'csv' ? 0 : -1);
    expect(text).toContain('越权访问 é');
  });

  test('survives a finding that defeats the writer', async () => {
    const findings = [row('a', { cvssVector: 'AV:BROKEN', description: 'Kept anyway' }), row('b')];
    const text = await textOf(format, snapshotFrom({ findings }));
    expect(text).toContain('Kept anyway');
    expect(text).toContain('Kind b');
  });

  test('writes any JSON as a finding or a chain', async () => {
    const property = fc.asyncProperty(fc.jsonValue(), async (value) => {
      const text = JSON.stringify(value);
      const snapshot = snapshotOf(
        { vuls: ['a', value], chains: ['c'] },
        { findings: { a: text }, chains: { c: text } },
      );
      expect(await textOf(format, snapshot)).not.toContain(english.messages.report.unwritable);
    });
    await fc.assert(property, { seed: 6, numRuns: 40 });
  });

  test('stops when aborted', async () => {
    const controller = new AbortController();
    const writing = writeFile(format, snapshotFrom(sampleShares[0]), english, controller.signal);
    controller.abort();
    await expect(writing).rejects.toMatchObject({ name: 'AbortError' });
  });
});

describe.each(records.filter((format) => format !== 'json'))('%s', (format) => {
  test('follows the filter, and says so', async () => {
    const snapshot = snapshotOf({ vuls: rows(3) }, { findings: { v2: row('v2') } });
    const text = await textOf(format, snapshot, {
      filter: { keys: ['v2'], description: 'Only one' },
    });
    expect(text).toContain('Only one (1 of 3 listed findings)');
    expect(text).toContain('1 of 1 retrieved');
    expect(text).not.toContain('Kind v1');
  });

  test('does not take an empty filter for an all-clear', async () => {
    const text = await textOf(format, snapshotWith({}), {
      filter: { keys: [], description: 'None' },
    });
    expect(text).toContain('No listed finding matches the filter');
    expect(text).not.toContain('No findings');
  });

  test('gives 8.8 as supplied, and notes that the vector gives 9.0', async () => {
    const cvssVector = 'CVSS:3.1/AV:N/AC:L/PR:L/UI:R/S:C/C:H/I:H/A:H';
    const text = await textOf(format, snapshotWith({ cvssScore: 8.8, cvssVector }));
    expect(text).toContain('8.8');
    expect(text).toContain('The vector gives 9.0');
  });

  test('holds the reader’s checklist', async () => {
    const marks = new Map([['v1', { status: 'disputed', note: 'Behind the VPN' }]]);
    expect(await textOf(format, snapshotWith({}), { marks })).toMatch(
      /disputed[^]*Behind the VPN/i,
    );
  });
});

test('the snapshot is whole whatever the filter', async () => {
  const filter = { keys: [], description: 'None' };
  expect(await textOf('json', snapshotWith({}), { filter })).toBe(
    await textOf('json', snapshotWith({})),
  );
});

test('a file is named for its share and day', async () => {
  const file = await writeFile('markdown', snapshotOf({ title: '商城: a/b?', vuls: [] }), english);
  expect(file).toMatchObject({
    name: '商城-a-b-2027-03-01.md',
    blob: { type: 'text/markdown;charset=utf-8' },
  });
});

test('J10: a file’s name says that it is filtered, selected or tickets', async () => {
  const nameOf = async (format, filter) =>
    (await writeFile(format, snapshotWith({}), { ...english, filter })).name;
  const filter = { keys: ['v1'], description: 'High' };
  expect(await nameOf('csv', filter)).toBe('T-filtered-2027-03-01.csv');
  expect(await nameOf('tracker', { ...filter, isSelection: true })).toBe(
    'T-tickets-selection-2027-03-01.csv',
  );
  expect(await nameOf('json', filter)).toBe('T-2027-03-01.json');
  expect(fileName('T', '2027-03-01', 'json', ['checklist', '../王 芳'])).toBe(
    'T-checklist-王-芳-2027-03-01.json',
  );
});

test('a file name is safe on every system', () => {
  const title = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 300, size: 'max' }),
    fc.constantFrom(null, 'CON', 'nul.txt', '..', '-rf', 'a\u202egnp', '\u3164', '𠀀'.repeat(300)),
  );
  const property = fc.property(title, (given) => {
    const name = fileName(given, '2027-03-01T02:31:00Z', 'sarif');
    expect(name).toMatch(/^[\p{L}\p{M}\p{N}][\p{L}\p{M}\p{N}-]*-2027-03-01\.sarif$/u);
    expect(Buffer.byteLength(name)).toBeLessThan(240);
  });
  fc.assert(property, { seed: 6, numRuns: 300 });
});
