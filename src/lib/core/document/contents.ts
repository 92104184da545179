import { findingsIn } from '../model/chain.ts';
import { proofOf } from '../model/finding.ts';
import { compareRanks, worstFirstBy } from '../model/severity.ts';
import { placeNamer, type PlaceNamer } from '../plan/brief-places.ts';
import { categoriesOf, type Category } from '../plan/categories.ts';
import { figuresOf, type Figures } from '../plan/figures.ts';
import type { Fix, Known } from '../plan/fixes.ts';
import { planOf, type Plan } from '../plan/plan.ts';
import { chainEntryOf, entryOf, type Entry } from '../report/entries.ts';
import { repliesOf } from '../report/replies.ts';
import { partOf, reportOf, retrievedChains, type Report } from '../report/report.ts';
import type { Tally } from '../report/tally.ts';
import type { Snapshot } from '../snapshot/snapshot.ts';
import { runPaced, type YieldToMain, type Work } from '../time-slicing/slicer.ts';
import type { ExportOptions } from './options.ts';
import { maskedTexts, type Numbered, type Texts } from './texts.ts';

/** A fix's findings. The first is the one to show it by: the worst, and of those one that is proven. */
export type ReportFix = Fix<Numbered<Entry>>;

/** What one export covers, decoded and in the order to write it. */
export interface Contents extends ExportOptions, Texts {
  snapshot: Snapshot;
  /** The findings' keys as the share lists them, and then the others. */
  listedOrder: string[];
  /** The findings before masking, to make digests of. */
  exactFindings: Texts['findings'];
  figures: Figures;
  tally: Tally;
  plan: Plan;
  /** In the order of the plan, then those that are dealt with. With a filter, in the reader's order. */
  fixes: ReportFix[];
  categories: Category[];
  placeOf: PlaceNamer;
}

const isProven = ({ finding }: Entry): number => Number(proofOf(finding) === 'verified');

function* inOrder(
  fixes: Fix[],
  findings: Contents['findings'],
  plan: Plan | null,
): Work<ReportFix[]> {
  const positions = new Map(plan?.fixes.map(({ lead }, at) => [lead.key, at]));
  const placed: { fix: ReportFix; position: number }[] = [];
  for (const fix of fixes) {
    const [lead, ...others] = fix
      .flatMap(({ key }) => findings.get(key) ?? [])
      .sort(
        (a, b) =>
          compareRanks(a.finding.severity.rank, b.finding.severity.rank) ||
          isProven(b) - isProven(a) ||
          Number(b.state === 'whole') - Number(a.state === 'whole'),
      );
    const position = fix.reduce(
      (first, { key }) =>
        Math.min(first, positions.get(key) ?? positions.size + (findings.get(key)?.number ?? 0)),
      Infinity,
    );
    yield void (lead && placed.push({ fix: [lead, ...others], position }));
  }
  return placed.sort((a, b) => a.position - b.position).map(({ fix }) => fix);
}

async function exactTexts(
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
      const named = findings.get(key)?.finding.chains;
      if (named?.every((mention) => mention.id !== id))
        named.push({ id, title: chain.title, severity: chain.severity });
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
  const whole = await runPaced(reportOf(repliesOf(snapshot)), yieldToMain);
  const report = filter ? await runPaced(partOf(whole, new Set(filter.keys)), yieldToMain) : whole;
  const exact = await exactTexts(report, options, yieldToMain);
  // The summary is written for outsiders, so the reader's switch does not apply to it.
  const isUnmasked = options.isUnmasked && !options.isSummaryOnly;
  const texts = isUnmasked
    ? exact
    : await runPaced(maskedTexts(exact, snapshot.shareId, options), yieldToMain);

  // The plan and the categories quote their findings, so they are given the masked words.
  const quoted = ({ key, heading, isLacking }: Known): Known => ({
    key,
    isLacking,
    heading: texts.findings.get(key)?.finding ?? heading,
  });
  const fixes = report.fixes.map(([first, ...rest]): Fix => [quoted(first), ...rest.map(quoted)]);
  const plan = await runPaced(planOf(fixes, retrievedChains(report), marks), yieldToMain);
  return {
    ...options,
    ...texts,
    ...{ snapshot, plan, isUnmasked, exactFindings: exact.findings },
    listedOrder: [...report.findings.keys()],
    figures: await runPaced(figuresOf([...report.findings.values()], marks), yieldToMain),
    tally: report.tally,
    fixes: await runPaced(inOrder(fixes, texts.findings, filter ? null : plan), yieldToMain),
    categories: await runPaced(
      categoriesOf([...report.findings.values()].map(quoted)),
      yieldToMain,
    ),
    placeOf: await runPaced(placeNamer(fixes), yieldToMain),
  };
}
