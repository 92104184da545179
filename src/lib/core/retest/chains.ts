import { linesOf, otherLines } from '../fields/compared.ts';
import { findingsIn, type Chain } from '../model/chain.ts';
import { ownKeys } from '../json/json.ts';
import type { ChainEntry } from '../report/entries.ts';
import type { Work } from '../time-slicing/slicer.ts';
import { isChanged } from './changes.ts';
import type { ChainAspect, ChainPair, Outcome } from './comparison.ts';

/** A scan's chains, and a name for each of its findings that is the same in the other scan. */
export interface ChainSide {
  chains: ChainEntry[];
  nameOf: (findingId: string) => string;
}

type Clue = 'title' | 'findings' | 'id';
interface Described {
  entry: ChainEntry;
  clues: Record<Clue, string | null>;
  aspects: Record<ChainAspect, string | null>;
}

function stepsText({ steps, links, findingIds }: Chain, nameOf: ChainSide['nameOf']): string {
  return JSON.stringify([
    steps.map(({ title, description, findingId, needs, prerequisites, other }) => [
      linesOf([title, description, needs, prerequisites, otherLines(other)]),
      findingId && nameOf(findingId),
    ]),
    links.map(({ from, to, label }) => [from, to, label].join()).sort(),
    findingIds.map(nameOf).sort(),
  ]);
}

function described(entry: ChainEntry, nameOf: ChainSide['nameOf']): Described {
  const { title, severity, summary, impact, other } = entry.chain;
  const findings = findingsIn(entry.chain).map(nameOf).filter(Boolean).sort().join() || null;
  return {
    entry,
    clues: { title: title?.trim().toLowerCase() ?? null, findings, id: entry.id },
    aspects: {
      title,
      severity: severity.rank === 'unknown' ? severity.word : severity.rank,
      summary,
      impact,
      steps: stepsText(entry.chain, nameOf),
      other: otherLines(other),
    },
  };
}

function pairOf(before: Described, now: Described, isSure: boolean): ChainPair {
  const isWhole = !before.entry.reason && !now.entry.reason;
  const changes = ownKeys(now.aspects).filter((aspect) => {
    const [a, b] = [before.aspects[aspect], now.aspects[aspect]];
    const isKnown = isWhole || (/title|severity/.test(aspect) && a !== null && b !== null);
    return isKnown && isChanged(a, b);
  });
  return { before: before.entry, now: now.entry, isSure, changes };
}

/** Two clues that agree are sure, if no other chain shares them. One is a guess. */
const rules: Clue[][] = [
  ['id', 'title', 'findings'],
  ['title', 'findings'],
  ['id', 'findings'],
  ['id', 'title'],
  ['title'],
  ['findings'],
  ['id'],
];

export function* compareChains(
  older: ChainSide,
  newer: ChainSide,
): Work<Outcome<ChainEntry, ChainPair>> {
  const [earlier, later] = [new Set<Described>(), new Set<Described>()];
  for (const entry of older.chains) yield void earlier.add(described(entry, older.nameOf));
  for (const entry of newer.chains) yield void later.add(described(entry, newer.nameOf));
  const present: ChainPair[] = [];
  for (const rule of rules) {
    const groups = new Map<string, Described[][]>();
    for (const [at, side] of [earlier, later].entries())
      for (const chain of side) {
        const clues = rule.map((clue) => chain.clues[clue]);
        const group = groups.get(clues.join('\n')) ?? [[], []];
        if (!clues.includes(null)) groups.set(clues.join('\n'), group);
        yield void group[at]?.push(chain);
      }
    for (const [before = [], now = []] of groups.values())
      for (const [at, one] of before.entries()) {
        const other = now[at];
        // An id alone may be a position, which another chain has taken over.
        const isOther = rule.join() === 'id' && one.clues.title && other?.clues.title;
        if (!other || isOther) continue;
        const isSure = rule.length > 1 && before.length + now.length === 2;
        earlier.delete(one);
        later.delete(other);
        yield void present.push(pairOf(one, other, isSure));
      }
  }
  const left = (side: Set<Described>): ChainEntry[] => [...side].map(({ entry }) => entry);
  return { present, gone: left(earlier), added: left(later) };
}
