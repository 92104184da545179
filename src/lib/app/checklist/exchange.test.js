// Three readers, each with a browser of their own, work on one share and pass files round.
import { matchMarks } from '$lib/core/checklist/carry.ts';
import { savedToFile, ownOf, timeOf, withNote, withStatus } from '$lib/core/checklist/edits.ts';
import { checklistText, openChecklist, portableMarks } from '$lib/core/checklist/file.ts';
import { merged, proposalOf } from '$lib/core/checklist/merge.ts';
import { received, signed } from '$lib/core/checklist/writers.ts';
import { statementsOf, unmarked } from '$lib/core/marks/mark.ts';
import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { finding, scan, scanned } from '../../../../tests/support/retests.js';
import { useBrowser } from '../../../../tests/support/storage.js';
import { finish } from '../../../../tests/support/work.js';
import { changeMany, undo } from './bulk.ts';
import { Checklist } from './checklist.svelte.ts';
import { readWriter } from './stored-writer.ts';

const keys = ['x', 'y'];
const { findings } = scanned(scan(...keys.map((key) => finding(key, `${key}.java:1`))));

class Reader {
  /** What they have typed on each finding. */
  notes = { x: '', y: '' };
  /** Findings on which they brought a colleague's Fixed back, by undoing their own change. */
  restored = new Set();

  constructor(name) {
    this.name = name;
    this.browser = useBrowser();
    this.checklist = new Checklist('s');
  }

  markOn = (key) => this.checklist.marks.get(key) ?? unmarked;

  async save() {
    useBrowser(this.browser);
    const writer = { id: readWriter().id, name: this.name };
    const { marks } = this.checklist;
    const portable = finish(portableMarks(findings, marks));
    this.checklist.change([...marks].map(([key, mark]) => [key, savedToFile(mark)]));
    const head = { shareId: 's', writerId: writer.id, savedAt: new Date().toISOString() };
    const signedMarks = portable.map((each) => ({ ...each, mark: signed(each.mark, writer) }));
    return openChecklist(new Blob([checklistText({ ...head, marks: signedMarks }, '')]));
  }

  /** With `disagrees` they give a conflict the other answer, unless that is to insist on a Fixed. */
  merge(file, disagrees) {
    useBrowser(this.browser);
    const changes = finish(matchMarks(file.marks, findings, true)).flatMap((match) => {
      const theirs = received(match.before.mark, readWriter().id);
      const { merger } = proposalOf(match, theirs, this.checklist.marks) ?? {};
      const other = merger?.choice === 'mine' ? 'theirs' : 'mine';
      const isChosen = disagrees && merger?.isConflict && merger.marks[other].status !== 'fixed';
      return merger ? [[match.now.key, merged(theirs, isChosen ? other : undefined, true)]] : [];
    });
    if (changes.length > 0) changeMany(this.checklist, changes, {});
  }

  undo() {
    const before = keys.map(this.markOn);
    undo(this.checklist);
    for (const [at, key] of keys.entries())
      if (before[at].status !== 'fixed' && this.markOn(key).status === 'fixed')
        this.restored.add(key);
  }
}

const status = fc.constantFrom('fixed', 'fixed', 'todo', 'todo', 'confirmed', 'disputed');
const step = fc.record({
  who: fc.nat(2),
  act: fc.constantFrom(
    'mark',
    'markAll',
    'note',
    'undo',
    'reload',
    'save',
    'save',
    'merge',
    'merge',
    'merge',
  ),
  key: fc.constantFrom(...keys),
  status,
  file: fc.nat(),
  disagrees: fc.boolean(),
});

afterEach(() => vi.useRealTimers());

test('no note is lost or credited to another, and nothing is Fixed that its last writer reopened', async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  const seen = { reopened: 0, notes: 0 };
  const property = fc.asyncProperty(
    fc.array(step, { minLength: 10, maxLength: 50, size: 'max' }),
    async (steps) => {
      const readers = ['Ann', 'Bo', 'Cy'].map((name) => new Reader(name));
      const files = [];
      /** Everything that each reader has had as their own statement. */
      const said = new Set();
      const quote = (name, key, { status, note, at }) =>
        JSON.stringify([name, key, status, note, at]);

      for (const [index, { who, act, key, status, file, disagrees }] of steps.entries()) {
        vi.advanceTimersByTime(1000);
        const reader = readers[who];
        const { checklist, name } = reader;
        useBrowser(reader.browser);
        if (act === 'mark') checklist.change([[key, withStatus(status, Date.now())]]);
        if (act === 'markAll')
          changeMany(
            checklist,
            keys.map((each) => [each, withStatus(status, Date.now())]),
            {},
          );
        if (act === 'note') {
          const added = `${name} ${index}. `;
          reader.notes[key] += added;
          checklist.change([[key, withNote((old) => old + added, Date.now())]]);
        }
        if (act === 'undo') reader.undo();
        if (act === 'reload') reader.checklist = new Checklist('s');
        if (act === 'save') files.push(await reader.save());
        if (act === 'merge' && files.length > 0)
          reader.merge(files[file % files.length], disagrees);

        for (const each of keys) {
          const own = ownOf(reader.markOn(each));
          expect(own?.note ?? '').toBe(reader.notes[each]);
          if (own) said.add(quote(name, each, own));
          for (const statement of statementsOf(reader.markOn(each)))
            expect(said).toContain(quote(statement.by ?? name, each, statement));
        }
      }

      // At last everyone has everyone's latest file, and then every old one once more.
      const latest = [];
      for (const reader of readers) latest.push(await reader.save());
      for (const reader of readers) for (const file of [...latest, ...files]) reader.merge(file);
      for (const key of keys) {
        const [last] = readers
          .flatMap((each) => ownOf(each.markOn(key)) ?? [])
          .sort((a, b) => timeOf(b) - timeOf(a));
        for (const reader of readers) {
          const mark = reader.markOn(key);
          for (const { name, notes } of readers) {
            const theirs = statementsOf(mark).filter(({ by = reader.name }) => by === name);
            expect(theirs.map(({ note }) => note).join()).toBe(notes[key]);
            seen.notes += Number(notes[key] !== '');
          }
          if (last?.status !== 'todo' || reader.restored.has(key)) continue;
          expect(mark.status).not.toBe('fixed');
          seen.reopened += Number(statementsOf(mark).some(({ status }) => status === 'fixed'));
        }
      }
    },
  );
  await fc.assert(property, { seed: 27, numRuns: 200 });
  expect(Math.min(seen.reopened, seen.notes)).toBeGreaterThan(50);
});
