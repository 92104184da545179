// One score for how alike two findings are. Zero means that nothing is known either way.
import { ownKeys } from '../json/json.ts';
import type { Aspect, Reasons } from '../pairing/basis.ts';
import { clueGroups, weights, type Clue, type Weight } from './clues.ts';

export interface Token {
  readonly serial: number;
  /** How many findings of the two scans have it. */
  count: number;
}

/** A finding as it is scored: each clue's tokens, in the order of their serials, and its line. */
export interface Profile {
  tokens: Token[][];
  line: number | null;
}

const clues = ownKeys(weights);
const fileName = clues.indexOf('fileName');
type Located = Weight & { at: number };
const located = (group: object): Located[] =>
  clues.flatMap((clue, at) => (clue in group ? { ...weights[clue], at } : []));
const [kind, sink, entry] = [
  located(clueGroups.kind),
  located(clueGroups.sink),
  located(clueGroups.entry),
];

/** Every token of two scans. */
export class Vocabulary {
  readonly #clues = clues.map((clue) => ({ clue, known: new Map<string, Token>() }));

  /** Counts a finding's tokens, and answers them. */
  add(given: Record<Clue, string[]>): Token[][] {
    return this.#clues.map(({ clue, known }) => {
      const tokens = [...new Set(given[clue])].map((text) => {
        const token = known.get(text) ?? { serial: known.size, count: 0 };
        if (token.count++ === 0) known.set(text, token);
        return token;
      });
      return tokens.sort((a, b) => a.serial - b.serial);
    });
  }
}

/** From 1, for a token that only one finding of each scan has, down towards 0 for boilerplate. */
const rarityOf = ({ count }: Token): number => 1 / Math.sqrt(Math.max(1, count / 2));

/** What one clue adds to the score, and how much of it is shared, from 0 to 1. */
function weighed(
  one: Token[] = [],
  other: Token[] = [],
  { gain, loss }: Weight,
): { points: number; share: number } {
  if (one.length === 0 || other.length === 0) return { points: 0, share: 0 };
  let [shared, all, rarest, at] = [0, 0, 0, 0];
  for (const token of other) all += rarityOf(token);
  for (const token of one) {
    const rarity = rarityOf(token);
    all += rarity;
    while ((other[at]?.serial ?? Infinity) < token.serial) at++;
    if (other[at] !== token) continue;
    shared += 2 * rarity;
    rarest = Math.max(rarest, rarity);
  }
  const share = shared / all;
  return { points: (gain * share * (1 + rarest)) / 2 - loss * (1 - share), share };
}

/** In one file: a point for the same line, none for a move of 50, and up to a point off for more. */
function linePoints(a: Profile, b: Profile): number {
  const isSameFile = a.tokens[fileName]?.[0] === b.tokens[fileName]?.[0];
  if (a.line === null || b.line === null || !isSameFile) return 0;
  return 100 / (50 + Math.abs(a.line - b.line)) - 1;
}

/** The clues of a group repeat one another. Undamped, one sink would outweigh two different ways to it. */
const damped = (points: number): number => Math.min(points, 3 + (points - 3) / 4);

export function scoreOf(a: Profile, b: Profile): number {
  const sum = (group: Located[]): number =>
    group.reduce(
      (all, clue) => all + weighed(a.tokens[clue.at], b.tokens[clue.at], clue).points,
      0,
    );
  // A call can be rewritten and moved beyond recognition, while the same input still reaches it.
  const ofSink = Math.max(-4, sum(sink) + linePoints(a, b));
  return damped(sum(kind)) + damped(ofSink) + damped(sum(entry));
}

export function reasonsOf(a: Profile, b: Profile): Reasons {
  const aspects = new Map<Aspect, { points: number; isSame: boolean }>();
  for (const clue of [...kind, ...sink, ...entry]) {
    const { points, share } = weighed(a.tokens[clue.at], b.tokens[clue.at], clue);
    if (!clue.aspect || points === 0) continue;
    const sum = aspects.get(clue.aspect) ?? { points: 0, isSame: true };
    aspects.set(clue.aspect, { points: sum.points + points, isSame: sum.isSame && share > 0.999 });
  }
  const best = [...aspects]
    .filter(([, { points }]) => points > 0)
    .sort(([, one], [, other]) => other.points - one.points)
    .slice(0, 3);
  const named = (wanted: boolean): Aspect[] =>
    best.filter(([, { isSame }]) => isSame === wanted).map(([aspect]) => aspect);
  return { same: named(true), similar: named(false) };
}
