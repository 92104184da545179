// Simulates a quarter's work on the made-up project, so that a retest has moved and renamed code to match up.
// About half of the files are worked on, and each of those may get several edits at once.
import { seededRandom, type SeededRandom } from './seeded-random.ts';
import { capitalised, type Flaw, type MethodSite } from './flaws.ts';

function editedSite(site: MethodSite, round: number): MethodSite {
  const { file: firstFile, method: firstMethod } = site.original ?? site;
  // Seeded by the original names, so that all the flaws in one file or method see the same edits.
  const fileRandom = seededRandom(round, firstFile);
  const methodRandom = seededRandom(round, firstFile, firstMethod);
  const [, folder = '', name = ''] = /(.*\/)(.*)/.exec(site.file) ?? [];
  const isWorkedOn = fileRandom.below(2) === 0;
  const oneIn = (count: number, random: SeededRandom): boolean =>
    random.below(count) === 0 && isWorkedOn;
  const subpackage = oneIn(2, fileRandom) ? 'internal/' : '';
  const prefix = oneIn(5, fileRandom) ? 'Default' : '';
  const lineShift =
    1 + fileRandom.below(12) + (oneIn(2, fileRandom) ? 100 + fileRandom.below(200) : 0);
  return {
    original: site.original ?? site,
    file: folder + subpackage + prefix + name,
    method: oneIn(4, methodRandom) ? `do${capitalised(site.method)}` : site.method,
    firstLine: site.firstLine + lineShift,
    isWrapped: oneIn(2, fileRandom) || site.isWrapped,
    isTrimmed: oneIn(2, methodRandom) || site.isTrimmed,
    isLogged: oneIn(2, methodRandom) || site.isLogged,
  };
}

/** The flaw as the project has it after this many quarters. */
export function flawAfter(rounds: number, flaw: Flaw): Flaw {
  if (rounds === 0) return flaw;
  const { entry, sink, path, ...rest } = flawAfter(rounds - 1, flaw);
  const isRerouted = seededRandom(rounds, flaw.path).below(10) === 0;
  return {
    ...rest,
    entry: editedSite(entry, rounds),
    sink: editedSite(sink, rounds),
    path: isRerouted ? path.replace('/api/', '/api/public/') : path,
  };
}
