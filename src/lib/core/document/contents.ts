// Turns a snapshot into what every export format reads: decoded, filtered, masked and put in order.
import { findingsIn } from '../model/chain.ts';
import { proofOf } from '../model/finding.ts';
import { compareRanks, worstFirstBy } from '../model/severity.ts';
import { placeNamer, type PlaceNamer } from '../plan/brief-places.ts';
import { categoriesOf, type Category } from '../plan/categories.ts';
import { figuresOf, type Figures } from '../plan/figures.ts';
import type { Fix, PlanFinding } from '../plan/fixes.ts';
import { planOf, type Plan } from '../plan/plan.ts';
import { chainEntryOf, entryOf, type FindingEntry } from '../report/entries.ts';
import { repliesOf } from '../report/replies.ts';
import { filteredReport, reportOf, retrievedChains, type Report } from '../report/report.ts';
import type { Tally } from '../report/tally.ts';
import type { Snapshot } from '../snapshot/snapshot.ts';
import { runYielding, type YieldToMain, type Work } from '../time-slicing/slicer.ts';
import type { ExportOptions } from './options.ts';
import { maskedTexts, type Numbered, type Texts } from './texts.ts';

/** A fix's findings. The first, its lead, represents the fix: the most severe, and among equals a proven one. */
export type ReportFix = Fix<Numbered<FindingEntry>>;

/** What one export covers, decoded and in the order to write it. */
export interface Contents extends ExportOptions, Texts {
  snapshot: Snapshot;
  /** The findings' keys in the share's own order, followed by the keys of findings that the share doesn't list. */
  listedOrder: string[];
  /** For SARIF's fingerprints and the like, which masking must not change. Never write their text. */
  unmaskedFindings: Texts['findings'];
  figures: Figures;
  tally: Tally;
  plan: Plan;
  /** In the plan's order, followed by the fixes that are dealt with. With a filter, in the reader's order. */
  fixes: ReportFix[];
  categories: Category[];
  placeOf: PlaceNamer;
}

const isProven = ({ finding }: FindingEntry): boolean => proofOf(finding) === 'verified';

const leadFirst = (a: FindingEntry, b: FindingEntry): number =>
  compareRanks(a.finding.severity.rank, b.finding.severity.rank) ||
  Number(isProven(b)) - Number(isProven(a)) ||
  Number(b.state === 'whole') - Number(a.state === 'whole');

function* orderedFixes(
  fixes: Fix[],
  findings: Contents['findings'],
  plan: Plan | null,
): Work<ReportFix[]> {
  const planPositions = new Map(plan?.fixes.map(({ lead }, at) => [lead.key, at]));
  // Whatever the plan doesn't hold comes after the plan, in the order of the findings' numbers.
  const positionOf = (key: string): number =>
    planPositions.get(key) ?? planPositions.size + (findings.get(key)?.number ?? 0);
  const placed: { fix: ReportFix; position: number }[] = [];
  for (const fix of fixes) {
    const [lead, ...others] = fix.flatMap(({ key }) => findings.get(key) ?? []).sort(leadFirst);
    const position = fix.reduce((first, { key }) => Math.min(first, positionOf(key)), Infinity);
    if (lead) placed.push({ fix: [lead, ...others], position });
    yield;
  }
  return placed.sort((a, b) => a.position - b.position).map(({ fix }) => fix);
}

async function unmaskedTexts(
  report: Report,
  options: ExportOptions,
  yieldToMain: YieldToMain,
): Promise<Texts> {
  const { marks, filter } = options;
  const ordered = filter
    ? [...new Set(filter.keys)].flatMap((key) => report.findings.get(key) ?? [])
    : worstFirstBy([...report.findings.values()], ({ heading }) => heading);
  const findings: Texts['findings'] = new Map();
  for (const known of ordered) {
    findings.set(known.key, { ...entryOf(known, report), number: findings.size + 1 });
    await yieldToMain();
  }

  const chains: Texts['chains'] = new Map();
  for (const known of report.chains.values()) {
    const { id, chain } = known;
    chains.set(id, { ...chainEntryOf(known), number: chains.size + 1 });
    // A finding is part of a chain when either names the other.
    for (const key of findingsIn(chain)) {
      const mentions = findings.get(key)?.finding.chains;
      if (mentions?.every((mention) => mention.id !== id))
        mentions.push({ id, title: chain.title, severity: chain.severity });
    }
    await yieldToMain();
  }
  return { share: report.share, findings, chains, marks, filter };
}

export async function contentsOf(
  snapshot: Snapshot,
  options: ExportOptions,
  yieldToMain: YieldToMain,
): Promise<Contents> {
  await yieldToMain();
  const { filter, marks } = options;
  const whole = await runYielding(reportOf(repliesOf(snapshot)), yieldToMain);
  const report = filter
    ? await runYielding(filteredReport(whole, new Set(filter.keys)), yieldToMain)
    : whole;
  const unmasked = await unmaskedTexts(report, options, yieldToMain);
  // The summary is written for outsiders, so it is masked even if the reader has turned masking off.
  const isUnmasked = options.isUnmasked && !options.isSummaryOnly;
  const texts = isUnmasked
    ? unmasked
    : await runYielding(maskedTexts(unmasked, snapshot.shareId, options), yieldToMain);

  // The plan and the categories quote their findings, so they are given the masked words.
  const withMaskedHeading = ({ key, heading, isLacking }: PlanFinding): PlanFinding => ({
    key,
    isLacking,
    heading: texts.findings.get(key)?.finding ?? heading,
  });
  const fixes = report.fixes.map(([first, ...rest]): Fix => [
    withMaskedHeading(first),
    ...rest.map(withMaskedHeading),
  ]);
  const plan = await runYielding(planOf(fixes, retrievedChains(report), marks), yieldToMain);
  return {
    ...options,
    ...texts,
    snapshot,
    plan,
    isUnmasked,
    unmaskedFindings: unmasked.findings,
    listedOrder: [...report.findings.keys()],
    figures: await runYielding(figuresOf([...report.findings.values()], marks), yieldToMain),
    tally: report.tally,
    fixes: await runYielding(
      orderedFixes(fixes, texts.findings, filter ? null : plan),
      yieldToMain,
    ),
    categories: await runYielding(
      categoriesOf([...report.findings.values()].map(withMaskedHeading)),
      yieldToMain,
    ),
    placeOf: await runYielding(placeNamer(fixes), yieldToMain),
  };
}
