// A comparison as a reader is told it, on the page and in its exports alike.
import type { retest } from '../i18n/en/retest.ts';
import { momentText } from '../i18n/formats.ts';
import { shareTitle } from '../i18n/names.ts';
import type { Messages } from '../i18n/tables.ts';
import type { Mark, Marks } from '../model/checklist.ts';
import { countByRank, type Counts } from '../model/severity.ts';
import { isPartial } from '../model/share.ts';
import type { ChainEntry } from '../report/entries.ts';
import { areOtherProjects } from './compare.ts';
import type { ChainAspect, Change, Compared, Comparison, Scan } from './comparison.ts';
import type { Match } from './matching.ts';

export type RetestMessages = Messages & { retest: typeof retest };

export interface RetestRow {
  /** As it is now, or as it was if it is gone. */
  entry: Compared;
  before?: Compared;
  isDoubtful: boolean;
  /** Why it is, or could be, the earlier one, where that is not sure. */
  why?: string;
  /** The earlier scan has it, and the later one has nothing that is taken for it. */
  isEarlier?: true;
  changes: Change[];
  mark: Mark | undefined;
}

export interface RetestGroup {
  name: 'claimed' | 'added' | 'unclear' | 'gone' | 'present';
  title: string;
  /** What became of each of its findings. */
  outcome: string;
  hint: string | null;
  rows: RetestRow[];
}

export interface RetestChain {
  entry: ChainEntry;
  before?: ChainEntry;
  isGone: boolean;
  outcome: string;
  isDoubtful: boolean;
  /** What changed, in words. */
  changes: string[];
}

export interface RetestResult {
  headline: string;
  counts: { name: string; counts: Counts }[];
  changed: string | null;
  /** Why the counts may mislead. */
  warnings: string[];
  doubts: string | null;
  /** None is empty. */
  groups: RetestGroup[];
  chains: RetestChain[];
}

export function scanText(
  { snapshot, share }: Pick<Scan, 'snapshot' | 'share'>,
  t: RetestMessages,
  locale: string,
): string {
  const given = snapshot.share.receivedAt;
  return t.retest.scan(
    shareTitle(share, t.terms),
    snapshot.shareId,
    share.createdAt && momentText(share.createdAt, locale),
    momentText({ given, at: Date.parse(given) || null }, locale),
  );
}

function warningsOf({ older, newer }: Comparison, messages: RetestMessages): string[] {
  const t = messages.retest.caveats;
  const [was, is] = [older.share.project, newer.share.project];
  const lacking = ({ findings }: Scan): number => findings.filter(({ reason }) => reason).length;
  const chains = [...older.chains, ...newer.chains];
  const chainsLacking = chains.filter(({ reason }) => reason).length;
  const isLacking = lacking(older) + lacking(newer) > 0;
  return [
    areOtherProjects(was, is) && t.otherProject(was ?? '', is ?? ''),
    isPartial(newer.share) && t.partialNow,
    isPartial(older.share) && t.partialBefore,
    isLacking && t.lacking(lacking(older), lacking(newer)),
    isLacking && chains.length > 0 && messages.terms.moreChains,
    chainsLacking > 0 && t.chainsLacking(chainsLacking),
  ].flatMap((warning) => warning || []);
}

function chainsOf({ chains }: Comparison, gone: string, messages: RetestMessages): RetestChain[] {
  const { terms, record, retest: t } = messages;
  const names: Record<ChainAspect, string> = {
    title: record.fields.title,
    severity: terms.severity,
    summary: record.summary,
    impact: record.fields.impact,
    steps: record.steps,
    other: terms.otherDetails,
  };
  const alone = { isDoubtful: false, isGone: false, changes: [] };
  const present = chains.present.map(({ before, now, isSure, changes }) => ({
    ...{ entry: now, before, isGone: false, outcome: t.outcomes.present, isDoubtful: !isSure },
    changes: changes.map((aspect) => names[aspect]),
  }));
  return [
    ...chains.added.map((entry) => ({ ...alone, entry, outcome: t.outcomes.added })),
    ...present.filter(({ changes }) => changes.length > 0),
    ...chains.gone.map((entry) => ({ ...alone, entry, isGone: true, outcome: gone })),
    ...present.filter(({ changes }) => changes.length === 0),
  ];
}

/** `marks` are the reader's on each of the two shares. */
export function resultOf(
  comparison: Comparison,
  marks: Record<'older' | 'newer', Marks>,
  isAltered: boolean,
  messages: RetestMessages,
): RetestResult {
  const { older, newer, findings } = comparison;
  const t = messages.retest;
  // One share has one checklist, in which an id that has passed to another finding still bears the old one's mark.
  const isOneShare = older.snapshot.shareId === newer.snapshot.shareId;
  const formerKeys = new Set(isOneShare ? older.findings.map(({ key }) => key) : []);
  const markNow = ({ key }: Compared): Mark | undefined =>
    formerKeys.has(key) ? undefined : marks.newer.get(key);

  const paired = (match: Match<Compared, Compared>, changes: Change[]): RetestRow => {
    const { before, now, certainty } = match;
    // The earlier finding's mark says nothing of one that is not paired with it.
    const mark =
      markNow(now) ?? (certainty === 'possible' ? undefined : marks.older.get(before.key));
    const why = certainty === 'sure' ? undefined : t.why(match);
    return { entry: now, before, isDoubtful: certainty === 'likely', why, changes, mark };
  };
  const alone = { isDoubtful: false, changes: [] };
  const earlier = (entry: Compared): RetestRow => ({
    ...alone,
    entry,
    isEarlier: true,
    mark: marks.older.get(entry.key),
  });
  const present = findings.present.map((pair) => paired(pair, pair.changes));
  const unclear = findings.unclear.map((each) =>
    each.now ? paired(each, []) : earlier(each.before),
  );
  const added = findings.added.map((entry) => ({ ...alone, entry, mark: markNow(entry) }));
  const gone = findings.gone.map(earlier);
  const isClaimed = ({ mark }: RetestRow): boolean =>
    mark?.status === 'fixed' || mark?.stillReported === true;
  const claimed = present.filter(isClaimed);
  const others = present
    .filter((row) => !isClaimed(row))
    .sort((a, b) => Math.sign(b.changes.length) - Math.sign(a.changes.length));
  const doubtful = present.filter(({ isDoubtful }) => isDoubtful).length;

  const isGoneKnown = !isPartial(newer.share);
  const outcomes = { ...t.outcomes, gone: isGoneKnown ? t.outcomes.gone : t.unlisted };
  const counted = (name: string, rows: RetestRow[]): RetestResult['counts'][number] => ({
    name,
    counts: countByRank(rows.map(({ entry }) => entry.finding)),
  });
  const othersTitle = claimed.length > 0 ? t.otherPresent : outcomes.present;
  const goneHint = isGoneKnown ? t.goneHint : null;
  const groups: RetestGroup[] = [
    { name: 'claimed', title: t.claimed, outcome: t.claimed, hint: null, rows: claimed },
    { name: 'added', title: outcomes.added, outcome: outcomes.added, hint: null, rows: added },
    {
      name: 'unclear',
      title: outcomes.unclear,
      outcome: outcomes.unclear,
      hint: t.unclearHint,
      rows: unclear,
    },
    { name: 'gone', title: outcomes.gone, outcome: outcomes.gone, hint: goneHint, rows: gone },
    { name: 'present', title: othersTitle, outcome: outcomes.present, hint: null, rows: others },
  ];
  const changed = present.filter(({ changes }) => changes.length > 0).length;
  return {
    headline: t.headline(
      present.length,
      isGoneKnown ? gone.length : null,
      added.length,
      unclear.length,
    ),
    counts: [
      counted(outcomes.present, present),
      counted(outcomes.gone, gone),
      counted(outcomes.added, added),
      ...(unclear.length > 0 ? [counted(outcomes.unclear, unclear)] : []),
    ],
    changed: present.length > 0 ? t.changedCount(changed) : null,
    warnings: [...(isAltered ? [t.caveats.altered] : []), ...warningsOf(comparison, messages)],
    doubts: doubtful > 0 ? t.caveats.doubtful(doubtful) : null,
    groups: groups.filter(({ rows }) => rows.length > 0),
    chains: chainsOf(comparison, outcomes.gone, messages),
  };
}

export const isSummaryOnly = ({ entry, before }: RetestRow): boolean =>
  before !== undefined && (entry.state !== 'whole' || before.state !== 'whole');
