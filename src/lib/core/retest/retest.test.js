import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { finding, retestOf, scan } from '../../../../tests/support/retests.js';
import { snapshotFrom, snapshotOf } from '../../../../tests/support/snapshots.ts';
import { htmlOf } from '../export/formats/html/element.ts';
import { pageOf } from '../export/formats/html/page.ts';
import { createYieldToMain } from '../time-slicing/slicer.ts';
import { retestCsv } from './csv.ts';
import { retestReport } from './report.ts';

const rowsOf = async (contents) =>
  parse(await (await retestCsv(contents, createYieldToMain())).text(), {
    columns: true,
    bom: true,
  });
const printed = (contents) =>
  [...pageOf(retestReport(contents), contents.messages)].map(htmlOf).join('');
const [a, b, c] = [...'abc'].map((id) => finding(id, `${id}.java:1`));

test('what was marked fixed and is still present comes first, in every form', async () => {
  const marks = { b: { status: 'fixed', note: 'In 4.2' }, c: { status: 'fixed', note: '' } };
  const contents = retestOf(
    scan(a, b, c),
    scan(a, { ...b, vulId: 'b2' }, finding('d', 'd.java:1')),
    marks,
  );
  expect(contents.result.headline).toBe('2 still present, 1 no longer reported, 1 new');
  expect(
    (await rowsOf(contents)).map((row) => [row.Outcome, row['Short ID'], row['Earlier short ID']]),
  ).toEqual([
    ['Marked fixed, but still present', 'b2', 'b'],
    ['New', 'd', ''],
    ['No longer reported', 'c', ''],
    ['Still present', 'a', 'a'],
  ]);
  expect(printed(contents)).toMatch(/Marked fixed, but still present \(1\).*In 4\.2.*New \(1\)/s);
});

test('J5: a detail that the snapshot lacks is a warning beside the summary, in every form', async () => {
  const earlier = scan(a, b);
  earlier.findings.delete('b');
  const contents = retestOf(earlier, scan(a, b));
  const warning = 'Details are missing for 1 earlier finding and 0 later ones';
  expect(contents.result.warnings).toEqual([expect.stringContaining(warning)]);
  expect(printed(contents)).toContain(warning);
  expect((await rowsOf(contents))[0]['Notes on this retest']).toContain(warning);
});

test('nothing is called gone from a partial list, and a partial past is flagged', () => {
  const partial = snapshotOf({
    vuls: [{ ...a, description: 'D', pocScript: 'P', fixSuggestion: 'F' }],
    total: 2,
  });
  const { headline, groups, warnings } = retestOf(scan(a, b), partial).result;
  expect(headline).toBe('1 still present, 0 new');
  expect(groups[0].title).toBe('Not in the partial list');
  expect(warnings[0]).toContain('The later list is partial');
  expect(retestOf(partial, scan(a, b)).result.warnings[0]).toContain(
    'may have been there all along',
  );
});

test('another share id is no warning, and another project is', () => {
  const of = (projectName) => snapshotFrom({ record: { projectName }, findings: [a] });
  expect(retestOf(of('shop'), of('Shop ')).result.warnings).toEqual([]);
  expect(retestOf(of('shop'), of('bank')).result.warnings).toEqual([
    'These are of different projects: “shop” and “bank”.',
  ]);
});

test('a finding’s text and a note stay text', async () => {
  const hostile = '=cmd|"/c calc"!A1 <img src=x onerror=alert(1)>\u202e';
  const one = finding('a', hostile, { title: hostile, severity: hostile });
  const share = snapshotFrom({
    record: { title: hostile },
    findings: [one],
    chains: [{ vulId: 'c', title: hostile }],
  });
  const contents = retestOf(share, share, { a: { status: 'fixed', note: hostile } });
  const cells = (await rowsOf(contents)).flatMap(Object.values);
  expect(cells.filter((cell) => cell.includes('calc')).length).toBeGreaterThan(5);
  expect(cells.filter((cell) => /^[=+@-]|\u202e/.test(cell))).toEqual([]);
  expect(printed(contents)).toContain('&lt;img src=x');
  expect(printed(contents)).not.toMatch(/<img|\u202e/);
});

test('a text too long for a cell continues in another column', async () => {
  const note = 'A long note. '.repeat(3000);
  const [row] = await rowsOf(retestOf(scan(a), scan(a), { a: { status: 'fixed', note } }));
  expect(row['Checklist note'] + row['Checklist note (part 2)']).toBe(note);
  expect(Object.keys(row).slice(-2)).toEqual(['First seen', 'Checklist note (part 2)']);
});
