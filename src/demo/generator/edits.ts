// What a quarter's work does to the made-up project. Half of its files are worked on, and those get several edits at once.
import { diceFor, type Dice } from './dice.ts';
import { capitalised, type Flaw, type SinkSite } from './flaws.ts';

function editedSite(site: SinkSite, round: number): SinkSite {
  const { file: firstFile, method: firstMethod } = site.original ?? site;
  const [ofFile, ofMethod] = [diceFor(round, firstFile), diceFor(round, firstFile, firstMethod)];
  const [, folder = '', name = ''] = /(.*\/)(.*)/.exec(site.file) ?? [];
  const isWorkedOn = ofFile.below(2) === 0;
  const oneIn = (count: number, dice: Dice): boolean => dice.below(count) === 0 && isWorkedOn;
  const subpackage = oneIn(2, ofFile) ? 'internal/' : '';
  const prefix = oneIn(5, ofFile) ? 'Default' : '';
  const moved = 1 + ofFile.below(12) + (oneIn(2, ofFile) ? 100 + ofFile.below(200) : 0);
  return {
    original: site.original ?? site,
    file: folder + subpackage + prefix + name,
    method: oneIn(4, ofMethod) ? `do${capitalised(site.method)}` : site.method,
    firstLine: site.firstLine + moved,
    isWrapped: oneIn(2, ofFile) || site.isWrapped,
    isTrimmed: oneIn(2, ofMethod) || site.isTrimmed,
    isLogged: oneIn(2, ofMethod) || site.isLogged,
  };
}

/** The flaw as the project has it after this many quarters. */
export function flawAfter(rounds: number, flaw: Flaw): Flaw {
  if (rounds === 0) return flaw;
  const { entry, sink, path, ...rest } = flawAfter(rounds - 1, flaw);
  const isRerouted = diceFor(rounds, flaw.path).below(10) === 0;
  return {
    ...rest,
    entry: editedSite(entry, rounds),
    sink: editedSite(sink, rounds),
    path: isRerouted ? path.replace('/api/', '/api/public/') : path,
  };
}
