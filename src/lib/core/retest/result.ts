// Turns a comparison into the groups, counts and sentences that the page and the retest's exports show.
import type { retest } from '../i18n/en/retest.ts';
import { momentText } from '../i18n/formats.ts';
import { shareTitle } from '../i18n/names.ts';
import type { Messages } from '../i18n/tables.ts';
import type { Marks } from '../marks/mark.ts';
import { momentOf } from '../model/moment.ts';
import { countByRank, type Counts } from '../model/severity.ts';
import { isPartial } from '../model/share.ts';
import type { ChainEntry } from '../report/entries.ts';
import { areOtherProjects } from './compare.ts';
import type { ChainAspect, Comparison, Scan } from './comparison.ts';
import { rowsOf, type RetestRow } from './rows.ts';

export type RetestMessages = Messages & { retest: typeof retest };

export interface RetestGroup {
  /** `claimed` holds the findings that the reader marked Fixed, but that are still present. */
  name: 'back' | 'claimed' | 'added' | 'unclear' | 'gone' | 'present';
  title: string;
  /** The name of the outcome that all of the group's findings have. */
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
  /** Empty groups are left out. */
  groups: RetestGroup[];
  chains: RetestChain[];
}

export type NamedScan = Pick<Scan, 'snapshot' | 'share' | 'digest'>;

export function scanText(
  { snapshot, share }: NamedScan,
  t: RetestMessages,
  locale: string,
): string {
  return t.retest.scan(
    shareTitle(share, t.terms),
    snapshot.shareId,
    share.createdAt && momentText(share.createdAt, locale),
    momentText(momentOf(snapshot.share.receivedAt), locale),
  );
}

/** Names a scan in an export. A scan that was read from a saved copy also gets that copy's digest. */
export function sourceText(scan: NamedScan, t: RetestMessages, locale: string): string {
  const text = scanText(scan, t, locale);
  return scan.digest ? t.retest.fromCopy(text, scan.digest) : text;
}

export const firstSeenText = ({ firstSeen }: RetestRow, t: typeof retest, locale: string): string =>
  t.firstSeenOn(momentText(firstSeen.at, locale, 'day'), firstSeen.certainty);

function warningsOf({ scans, older, newer }: Comparison, messages: RetestMessages): string[] {
  const t = messages.retest.caveats;
  const earlier = scans.slice(0, -1);
  const project = scans.findLast(({ share }) => share.project)?.share.project;
  const otherProject = scans
    .map(({ share }) => share.project)
    .find((each) => areOtherProjects(each, project));
  const countLacking = (some: Scan[]): number =>
    some.flatMap(({ findings }) => findings).filter(({ reason }) => reason).length;
  const chains = [...older.chains, ...newer.chains];
  const chainsLacking = chains.filter(({ reason }) => reason).length;
  const lacksDetails = countLacking(scans) > 0;
  const shareIds = new Set(scans.map(({ snapshot }) => snapshot.shareId));
  const isUndated = shareIds.size > 1 && scans.some(({ share }) => !share.createdAt?.at);
  return [
    otherProject && t.otherProject(otherProject, project ?? ''),
    scans.length > 2 && isUndated && t.undated,
    isPartial(newer.share) && t.partialNow,
    earlier.some(({ share }) => isPartial(share)) && t.partialBefore,
    lacksDetails && t.lacking(countLacking(earlier), countLacking([newer])),
    lacksDetails && chains.length > 0 && messages.terms.moreChains,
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
  const unpaired = { isDoubtful: false, isGone: false, changes: [] };
  const present = chains.present.map(({ before, now, isSure, changes }) => ({
    entry: now,
    before,
    isGone: false,
    outcome: t.outcomes.present,
    isDoubtful: !isSure,
    changes: changes.map((aspect) => names[aspect]),
  }));
  return [
    ...chains.added.map((entry) => ({ ...unpaired, entry, outcome: t.outcomes.added })),
    ...present.filter(({ changes }) => changes.length > 0),
    ...chains.gone.map((entry) => ({ ...unpaired, entry, isGone: true, outcome: gone })),
    ...present.filter(({ changes }) => changes.length === 0),
  ];
}

/**
 * `marksOf` gives the reader's marks on a scan's share. `isAltered` says that a saved copy no longer matches its
 * digest.
 */
export function resultOf(
  comparison: Comparison,
  marksOf: (scan: Scan) => Marks,
  isAltered: boolean,
  messages: RetestMessages,
): RetestResult {
  const t = messages.retest;
  const { back, present, unclear, gone, added } = rowsOf(comparison, marksOf, t.why);
  const isClaimed = ({ mark }: RetestRow): boolean =>
    mark?.status === 'fixed' || mark?.stillReported === true;
  const claimed = present.filter(isClaimed);
  // Findings with changes come before those without.
  const others = present
    .filter((row) => !isClaimed(row))
    .sort((a, b) => Math.sign(b.changes.length) - Math.sign(a.changes.length));
  const doubtful = [...back, ...present].filter(({ isDoubtful }) => isDoubtful).length;

  const isGoneKnown = !isPartial(comparison.newer.share);
  const outcomes = { ...t.outcomes, gone: isGoneKnown ? t.outcomes.gone : t.unlisted };
  const counted = (name: string, rows: RetestRow[]): RetestResult['counts'][number] => ({
    name,
    counts: countByRank(rows.map(({ entry }) => entry.finding)),
  });
  const othersTitle = claimed.length > 0 ? t.otherPresent : outcomes.present;
  const goneHint = isGoneKnown ? t.goneHint : null;
  const groups: RetestGroup[] = [
    { name: 'back', title: outcomes.back, outcome: outcomes.back, hint: t.backHint, rows: back },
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
      back.length,
      present.length,
      isGoneKnown ? gone.length : null,
      added.length,
      unclear.length,
    ),
    counts: [
      ...(back.length > 0 ? [counted(outcomes.back, back)] : []),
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

/** Whether only the summaries of a pair were compared, because one side lacks its details. */
export const isSummaryOnly = ({ entry, before }: RetestRow): boolean =>
  before !== undefined && (entry.state !== 'whole' || before.state !== 'whole');
