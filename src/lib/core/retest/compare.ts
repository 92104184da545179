import { worstFirstBy, type Severity } from '../model/severity.ts';
import { projectKey } from '../model/share.ts';
import { chainEntryOf, entryOf } from '../report/entries.ts';
import { repliesOf } from '../report/replies.ts';
import { reportOf } from '../report/report.ts';
import type { Snapshot } from '../snapshot/snapshot.ts';
import type { Work } from '../time-slicing/slicer.ts';
import { compareChains } from './chains.ts';
import { changesOf } from './changes.ts';
import type { Change, Compared, Difference, Outcome, Pair, Scan, Unclear } from './comparison.ts';
import { matchingOf } from './matching.ts';
import { likeness, traitsOf } from './traits.ts';

export function* scanOf(snapshot: Snapshot): Work<Scan> {
  const report = yield* reportOf(repliesOf(snapshot));
  const findings: Compared[] = [];
  for (const known of report.findings.values()) {
    const entry = entryOf(known, report);
    yield void findings.push({
      ...entry,
      traits: traitsOf(entry.finding, entry.state !== 'whole'),
    });
  }
  const chains = [...report.chains.values()].map(chainEntryOf);
  return { snapshot, share: report.share, findings, chains };
}

type Name = string | null | undefined;

/** Only if both are named. */
export const areOtherProjects = (one: Name, other: Name): boolean =>
  Boolean(one && other && projectKey(one) !== projectKey(other));

/** Two shares go by when each was made, if both say. Otherwise, and for one share, by when each was read. */
export function isNewer(one: Scan, other: Scan, byReading: boolean): boolean {
  const [made, otherMade] = [one.share.createdAt?.at, other.share.createdAt?.at];
  const isOneShare = one.snapshot.shareId === other.snapshot.shareId;
  if (!isOneShare && made && otherMade && made !== otherMade) return made > otherMade;
  const readAt = ({ snapshot }: Scan): number => Date.parse(snapshot.share.receivedAt);
  return byReading && readAt(one) > readAt(other);
}

const isOfIdentity = ({ field }: Change): boolean =>
  field === 'category' || field === 'file' || field === 'endpoint';

/** Whether two readings of one link list the same findings. The owner may have closed or rated one between them. */
export function* isSameScan(one: Scan, other: Scan): Work<boolean> {
  if (one.snapshot.shareId !== other.snapshot.shareId) return false;
  const left = new Map(one.findings.map((each) => [each.key, each]));
  for (const now of other.findings) {
    const before = left.get(now.key);
    if (!before || changesOf(before, now).some(isOfIdentity)) return false;
    yield void left.delete(now.key);
  }
  return left.size === 0;
}

function inOrder<Item, Paired extends { now: Item }>(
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

  // Lookalikes get one name, so that a doubtful pairing among them alters no chain.
  const namer = ({ findings }: Scan, latest: (finding: Compared) => Compared | undefined) => {
    const byKey = new Map(findings.map((each) => [each.key, each]));
    return (id: string): string => {
      const finding = byKey.get(id);
      return finding ? likeness((latest(finding) ?? finding).traits).join() : '';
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
      ...inOrder({ present, gone, added }, ({ finding }: Compared) => finding),
      unclear: worstFirstBy(unclear, ({ before, now }) => (now ?? before).finding),
    },
    chains: inOrder(chains, ({ chain }) => chain),
  };
}
