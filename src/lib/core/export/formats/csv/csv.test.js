import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  chinese,
  snapshotFrom,
  snapshotOf,
  snapshotWith,
  textOf,
} from '../../../../../../tests/support/snapshots.ts';
import { sampleShares } from '../../../../../demo/shares.ts';
import { visibleText } from '../../../text/controls.ts';

// csv-parse throws when rows differ in length.
const read = async (...given) => parse(await textOf('csv', ...given), { bom: true, columns: true });

test('reads back exactly, with equal column counts', async () => {
  const findings = [
    { vulId: 'a', severity: 'high', description: 'a, "b"\nc', cweId: 'CWE-89' },
    { vulId: 'b', severity: 'low' },
  ];
  expect(await read(snapshotFrom({ findings }))).toMatchObject([
    { ID: 'a', Description: 'a, "b"\nc', Weakness: 'CWE-89' },
    { ID: 'b', Description: '', Weakness: '' },
  ]);
});

test('text and code are as they were written', async () => {
  const text = 'The <script> tag and List<User> reach /u/<id>. END\n```\na\n\n\tb\n```';
  const [row] = await read(
    snapshotWith({ description: text, pocScript: text, fixSuggestion: text }),
  );
  expect(row).toMatchObject({ Description: text, 'Proof of concept': text, Fix: text });
});

test('formulas stay text, and the score stays a number', async () => {
  const snapshot = snapshotWith({
    title: '=1+1',
    fixSuggestion: '- validate input',
    cvssScore: 7.5,
  });
  expect(await read(snapshot)).toMatchObject([{ Title: "'=1+1", Fix: "'- validate input" }]);
  expect(await textOf('csv', snapshot)).toContain(',7.5,');
});

test.each(['1234567890123456789', '007', '1e5', '1-2', 'MAR-1', 'true', '@a', ' +1', '＝1', "'a"])(
  'a spreadsheet is kept from rewriting %s',
  async (title) =>
    expect(await read(snapshotWith({ title }))).toMatchObject([{ Title: `'${title}` }]),
);

test('with no findings, one row still says how complete the file is', async () => {
  expect(await read(snapshotOf({ title: 'T', vuls: [], total: 2 }))).toMatchObject([
    { ID: '', Severity: '', Completeness: expect.stringContaining('listed 0 of 2') },
  ]);
});

test('rows come in the filter’s order, and otherwise worst first', async () => {
  const findings = ['low', 'critical', 'medium'].map((severity) => ({ vulId: severity, severity }));
  const ids = async (filter) =>
    (await read(snapshotFrom({ findings }), { filter })).map(({ ID }) => ID);
  expect(await ids(null)).toEqual(['critical', 'medium', 'low']);
  expect(await ids({ keys: ['low', 'critical'], description: 'Two' })).toEqual(['low', 'critical']);
});

test('a text too long for one of Excel’s cells goes on in further columns', async () => {
  const description = `${'a'.repeat(32_000)}=1+1${'b'.repeat(40_000)}`;
  const findings = [{ vulId: 'a' }, { vulId: 'b', description }];
  const [, row] = await read(snapshotFrom({ findings }));
  const parts = [row.Description, row['Description (part 2)'], row['Description (part 3)']];
  expect(parts.every((part) => part.length <= 32_767)).toBe(true);
  expect(parts.join('')).toBe(description.replace('=', "'="));
});

test('has a row for each finding and no two columns of one name, in either language', async () => {
  for (const options of [{}, chinese]) {
    const [names, ...rows] = parse(await textOf('csv', snapshotFrom(sampleShares[0]), options), {
      bom: true,
    });
    expect(new Set(names).size).toBe(names.length);
    expect(rows).toHaveLength(sampleShares[0].findings.length);
  }
});

test('any text reads back, and no cell starts a formula', async () => {
  const unit = fc.constantFrom(...'=+-@"\',;\t\r\n a1é越\u202e');
  const property = fc.asyncProperty(
    fc.string({ unit }).filter((text) => text.trim()),
    async (text) => {
      const [row] = await read(snapshotWith({ title: text, description: text, odd: text }));
      expect(row.Description.replace(/^'/, '')).toBe(visibleText(text));
      for (const cell of Object.values(row)) expect(cell).not.toMatch(/^\s*[=+\-@]/);
    },
  );
  await fc.assert(property, { seed: 6, numRuns: 150 });
});
