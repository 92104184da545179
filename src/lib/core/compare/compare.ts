import { whereText } from '../model/finding.ts';
import { isPartial } from '../model/share.ts';
import { entriesOf, shareIn, type Entry } from '../snapshot/entries.ts';
import type { Snapshot } from '../snapshot/snapshot.ts';
import { changesOf } from './changes.ts';
import type { Comparison, Listed, Pair } from './comparison.ts';
import { matchesOf, type Match } from './matching.ts';

const listed = ({ key, shortId, finding }: Entry): Listed => ({ key, shortId, heading: finding });

function pairOf({ before, now, matchedBy, ambiguous }: Match): Pair {
  const summaryOnly = before.state !== 'whole' || now.state !== 'whole';
  const changes = changesOf(before.finding, now.finding, summaryOnly);
  return { ...listed(now), before: listed(before), matchedBy, summaryOnly, ambiguous, changes };
}

const isUnplaced = ({ state, finding }: Entry): boolean =>
  state === 'missing' && whereText(finding) === null;

export function compare(before: Snapshot, now: Snapshot): Comparison {
  const [oldShare, newShare] = [shareIn(before), shareIn(now)];
  const earlier = [...entriesOf(before, oldShare.rows)];
  const later = [...entriesOf(now, newShare.rows)];
  const matches = matchesOf(earlier, later);
  const matched = new Set([...matches.values()].map((match) => match.before));
  const pairs = later.flatMap((entry) => matches.get(entry) ?? []).map(pairOf);
  const added = later.filter((entry) => !matches.has(entry));
  const gone = earlier.filter((entry) => !matched.has(entry));
  return {
    added: added.map(listed),
    changed: pairs.filter(({ changes }) => changes.length > 0),
    unchanged: pairs.filter(({ changes }) => changes.length === 0),
    gone: isPartial(newShare) ? null : gone.map(listed),
    beforePartial: isPartial(oldShare),
    unplaced: [...added, ...gone].filter(isUnplaced).length,
  };
}
