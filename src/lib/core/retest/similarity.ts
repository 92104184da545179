// One score for how alike two findings are. Each clue adds points as far as the two share its tokens, and takes points
// off as far as they don't. An unknown clue does neither, so zero means that nothing is known either way.
import { ownKeys } from '../json/json.ts';
import type { Aspect, Reasons } from '../pairing/basis.ts';
import { clueGroups, weights, type Clue, type Weight } from './clues.ts';

export interface Token {
  readonly serial: number;
  /** How many findings of the two scans have this token. */
  count: number;
}

/** A finding as it is scored: each clue's tokens, in the order of their serials, and its line. */
export interface Profile {
  tokens: Token[][];
  line: number | null;
}

const clues = ownKeys(weights);
const fileNameAt = clues.indexOf('fileName');

/** `at` is the clue's position in a profile's `tokens`. */
type WeightedClue = Weight & { at: number };
const cluesIn = (group: object): WeightedClue[] =>
  clues.flatMap((clue, at) => (clue in group ? { ...weights[clue], at } : []));
const kind = cluesIn(clueGroups.kind);
const sink = cluesIn(clueGroups.sink);
const entry = cluesIn(clueGroups.entry);

/** Interns the tokens of two scans, so that they can be compared by identity, and counts how common each is. */
export class Vocabulary {
  readonly #clues = clues.map((clue) => ({ clue, known: new Map<string, Token>() }));

  /** Counts one finding's tokens, and returns them for its `Profile`. */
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

/** What one clue adds to the score, and how far its tokens overlap, from 0 to 1. Rare tokens count for more. */
function scoreClue(
  one: Token[] = [],
  other: Token[] = [],
  { gain, loss }: Weight,
): { points: number; overlap: number } {
  if (one.length === 0 || other.length === 0) return { points: 0, overlap: 0 };
  let [shared, all, rarest, at] = [0, 0, 0, 0];
  for (const token of other) all += rarityOf(token);
  // Both lists are sorted by serial, so one pass finds the tokens that they share.
  for (const token of one) {
    const rarity = rarityOf(token);
    all += rarity;
    while ((other[at]?.serial ?? Infinity) < token.serial) at++;
    if (other[at] !== token) continue;
    shared += 2 * rarity;
    rarest = Math.max(rarest, rarity);
  }
  const overlap = shared / all;
  // Sharing nothing but boilerplate earns about half of the gain.
  const gained = (gain * overlap * (1 + rarest)) / 2;
  return { points: gained - loss * (1 - overlap), overlap };
}

/** A move of this many lines counts neither for a pair nor against it. */
const neutralMove = 50;

/** Within one file: a point for the same line, none at `neutralMove`, and up to a point off for a longer move. */
function linePoints(a: Profile, b: Profile): number {
  const isSameFile = a.tokens[fileNameAt]?.[0] === b.tokens[fileNameAt]?.[0];
  if (a.line === null || b.line === null || !isSameFile) return 0;
  return (2 * neutralMove) / (neutralMove + Math.abs(a.line - b.line)) - 1;
}

const dampedAbove = 3;

/**
 * A group's points above `dampedAbove` count a quarter, because its clues repeat one another. Otherwise one shared
 * sink would outweigh two different endpoints that lead to it.
 */
const damped = (points: number): number =>
  Math.min(points, dampedAbove + (points - dampedAbove) / 4);

/** The sink's loss is capped: a call can be rewritten and moved beyond recognition while the same input reaches it. */
const leastSinkPoints = -4;

export function scoreOf(a: Profile, b: Profile): number {
  const sum = (group: WeightedClue[]): number =>
    group.reduce(
      (all, clue) => all + scoreClue(a.tokens[clue.at], b.tokens[clue.at], clue).points,
      0,
    );
  const ofSink = Math.max(leastSinkPoints, sum(sink) + linePoints(a, b));
  return damped(sum(kind)) + damped(ofSink) + damped(sum(entry));
}

const mostReasons = 3;
/** An overlap of 1, allowing for rounding. */
const fullOverlap = 0.999;

/** The aspects that added most to the score of two findings. */
export function reasonsOf(a: Profile, b: Profile): Reasons {
  const aspects = new Map<Aspect, { points: number; isSame: boolean }>();
  for (const clue of [...kind, ...sink, ...entry]) {
    const { points, overlap } = scoreClue(a.tokens[clue.at], b.tokens[clue.at], clue);
    if (!clue.aspect || points === 0) continue;
    const sum = aspects.get(clue.aspect) ?? { points: 0, isSame: true };
    aspects.set(clue.aspect, {
      points: sum.points + points,
      isSame: sum.isSame && overlap > fullOverlap,
    });
  }
  const best = [...aspects]
    .filter(([, { points }]) => points > 0)
    .sort(([, one], [, other]) => other.points - one.points)
    .slice(0, mostReasons);
  const named = (wanted: boolean): Aspect[] =>
    best.filter(([, { isSame }]) => isSame === wanted).map(([aspect]) => aspect);
  return { same: named(true), similar: named(false) };
}
