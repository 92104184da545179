// Pairs the chains of two scans by id, title and findings, and says what changed in each pair.
import { linesOf, otherLines } from '../fields/compared.ts';
import { findingsIn, type Chain } from '../model/chain.ts';
import { ownKeys } from '../json/json.ts';
import type { ChainEntry } from '../report/entries.ts';
import type { Work } from '../time-slicing/slicer.ts';
import { isChanged } from './changes.ts';
import type { ChainAspect, ChainPair, Outcome } from './comparison.ts';

/** A scan's chains. `nameOf` gives each of its findings a name that the same finding has in the other scan. */
export interface ChainSide {
  chains: ChainEntry[];
  nameOf: (findingId: string) => string;
}

type Clue = 'title' | 'findings' | 'id';

/** A chain with the clues that it is paired by, and the aspects that are then compared. */
interface ChainProfile {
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

function profileOf(entry: ChainEntry, nameOf: ChainSide['nameOf']): ChainProfile {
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

function pairOf(before: ChainProfile, now: ChainProfile, isSure: boolean): ChainPair {
  const isWhole = !before.entry.reason && !now.entry.reason;
  const changes = ownKeys(now.aspects).filter((aspect) => {
    const [a, b] = [before.aspects[aspect], now.aspects[aspect]];
    // Where a chain was not retrieved, only a title or a severity that both sides give can be compared.
    const isInHeading = aspect === 'title' || aspect === 'severity';
    const isKnown = isWhole || (isInHeading && a !== null && b !== null);
    return isKnown && isChanged(a, b);
  });
  return { before: before.entry, now: now.entry, isSure, changes };
}

/**
 * The sets of clues that must agree, strongest first. Two or more make a sure pair, unless another chain has the same
 * values. One clue makes a doubtful pair.
 */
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
  const [earlier, later] = [new Set<ChainProfile>(), new Set<ChainProfile>()];
  for (const entry of older.chains) yield void earlier.add(profileOf(entry, older.nameOf));
  for (const entry of newer.chains) yield void later.add(profileOf(entry, newer.nameOf));
  const present: ChainPair[] = [];
  for (const rule of rules) {
    // By the clues' values: the earlier chains that have them, and the later chains.
    const groups = new Map<string, ChainProfile[][]>();
    for (const [at, side] of [earlier, later].entries())
      for (const chain of side) {
        const clues = rule.map((clue) => chain.clues[clue]);
        const key = clues.join('\n');
        if (!clues.includes(null) && !groups.has(key)) groups.set(key, [[], []]);
        groups.get(key)?.[at]?.push(chain);
        yield;
      }
    for (const [before = [], now = []] of groups.values())
      for (const [at, one] of before.entries()) {
        const other = now[at];
        // An id may be only a position in the list, so it does not pair two chains with different titles.
        const isOtherChain = rule.join() === 'id' && one.clues.title && other?.clues.title;
        if (!other || isOtherChain) continue;
        const isSure = rule.length > 1 && before.length + now.length === 2;
        earlier.delete(one);
        later.delete(other);
        yield void present.push(pairOf(one, other, isSure));
      }
  }
  const left = (side: Set<ChainProfile>): ChainEntry[] => [...side].map(({ entry }) => entry);
  return { present, gone: left(earlier), added: left(later) };
}
