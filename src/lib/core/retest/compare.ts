// Compares two scans. `history.ts` builds on this to compare several.
import { worstFirstBy, type Severity } from '../model/severity.ts';
import { projectKey } from '../model/share.ts';
import { chainEntryOf, entryOf } from '../report/entries.ts';
import { repliesOf } from '../report/replies.ts';
import { reportOf } from '../report/report.ts';
import type { Snapshot } from '../snapshot/snapshot.ts';
import type { Work } from '../time-slicing/slicer.ts';
import { compareChains } from './chains.ts';
import { changesOf } from './changes.ts';
import type {
  Change,
  ScanFinding,
  Difference,
  Outcome,
  Pair,
  Scan,
  Unclear,
} from './comparison.ts';
import { matchingOf } from './matching.ts';
import { identifyingTraits, traitsOf } from './traits.ts';

export function* scanOf(snapshot: Snapshot): Work<Scan> {
  const report = yield* reportOf(repliesOf(snapshot));
  const findings: ScanFinding[] = [];
  for (const finding of report.findings.values()) {
    const entry = entryOf(finding, report);
    yield void findings.push({
      ...entry,
      traits: traitsOf(entry.finding, entry.state !== 'whole'),
    });
  }
  const chains = [...report.chains.values()].map(chainEntryOf);
  return { snapshot, share: report.share, findings, chains };
}

type Name = string | null | undefined;

/** True only if both projects are named, and the names differ. */
export const areOtherProjects = (one: Name, other: Name): boolean =>
  Boolean(one && other && projectKey(one) !== projectKey(other));

/**
 * Whether `one` is the later scan. Two different shares are ordered by when each was made. Where that settles nothing,
 * scans are ordered by when each was read if `byReadTime` is set, and otherwise the answer is false.
 */
export function isNewer(one: Scan, other: Scan, byReadTime: boolean): boolean {
  const [made, otherMade] = [one.share.createdAt?.at, other.share.createdAt?.at];
  const isOneShare = one.snapshot.shareId === other.snapshot.shareId;
  if (!isOneShare && made && otherMade && made !== otherMade) return made > otherMade;
  const readAt = ({ snapshot }: Scan): number => Date.parse(snapshot.share.receivedAt);
  return byReadTime && readAt(one) > readAt(other);
}

const changesIdentity = ({ field }: Change): boolean =>
  field === 'category' || field === 'file' || field === 'endpoint';

/**
 * Whether two snapshots of one share list the same findings. A change of status or severity does not count, since the
 * owner can edit those without a rescan.
 */
export function* isSameScan(one: Scan, other: Scan): Work<boolean> {
  if (one.snapshot.shareId !== other.snapshot.shareId) return false;
  const unmatched = new Map(one.findings.map((each) => [each.key, each]));
  for (const now of other.findings) {
    const before = unmatched.get(now.key);
    if (!before || changesOf(before, now).some(changesIdentity)) return false;
    yield void unmatched.delete(now.key);
  }
  return unmatched.size === 0;
}

function sortedWorstFirst<Item, Paired extends { now: Item }>(
  { present, gone, added }: Outcome<Item, Paired>,
  graded: (item: Item) => { severity: Severity },
): Outcome<Item, Paired> {
  return {
    present: worstFirstBy(present, ({ now }) => graded(now)),
    gone: worstFirstBy(gone, graded),
    added: worstFirstBy(added, graded),
  };
}

export function* compare(older: Scan, newer: Scan): Work<Difference> {
  const { matches, rivals } = yield* matchingOf(older.findings, newer.findings);
  const byNow = new Map(matches.map((match) => [match.now, match]));
  const successors = new Map(matches.map(({ before, now }) => [before, now]));
  const present: Pair[] = [];
  const unclear: Unclear[] = [...rivals].map((before) => ({ before }));
  for (const now of newer.findings) {
    const match = byNow.get(now);
    if (match?.certainty === 'possible') unclear.push(match);
    else if (match) present.push({ ...match, changes: changesOf(match.before, now) });
    yield;
  }
  const gone = older.findings.filter((each) => !successors.has(each) && !rivals.has(each));
  const added = newer.findings.filter((each) => !byNow.has(each));

  // Chains are compared by their findings, so each finding needs a name that is the same in both scans. Lookalikes
  // share a name, so that a doubtful pairing among them does not make a chain look changed.
  const namer = ({ findings }: Scan, latest: (finding: ScanFinding) => ScanFinding | undefined) => {
    const byKey = new Map(findings.map((each) => [each.key, each]));
    return (id: string): string => {
      const finding = byKey.get(id);
      return finding ? identifyingTraits((latest(finding) ?? finding).traits).join() : '';
    };
  };
  const chains = yield* compareChains(
    { chains: older.chains, nameOf: namer(older, (each) => successors.get(each)) },
    { chains: newer.chains, nameOf: namer(newer, (each) => each) },
  );
  return {
    older,
    newer,
    findings: {
      ...sortedWorstFirst({ present, gone, added }, ({ finding }: ScanFinding) => finding),
      unclear: worstFirstBy(unclear, ({ before, now }) => (now ?? before).finding),
    },
    chains: sortedWorstFirst(chains, ({ chain }) => chain),
  };
}
