import { unlistedRows } from '../decode/share/rows.ts';
import { findingsIn } from '../model/chain.ts';
import { proofOf } from '../model/finding.ts';
import { compareRanks, ranks } from '../model/severity.ts';
import type { Row } from '../model/share.ts';
import { placeNamer, type PlaceNamer } from '../plan/brief-places.ts';
import { categoriesOf, type Category } from '../plan/categories.ts';
import { figuresOf, type Figures } from '../plan/figures.ts';
import { fixesOf, type Fix } from '../plan/fixes.ts';
import { planOf, type Plan } from '../plan/plan.ts';
import { chainEntriesOf } from '../snapshot/chain-entries.ts';
import { entriesOf, shareIn, type Entry } from '../snapshot/entries.ts';
import type { Snapshot } from '../snapshot/snapshot.ts';
import { runPaced, type Pause, type Work } from '../time-slicing/slicer.ts';
import type { ExportOptions } from './options.ts';
import { maskedTexts, type Numbered, type Texts } from './texts.ts';

/** A fix's findings. The first is the one to show it by: the worst, and of those one that is proven. */
export type ReportFix = Fix<Numbered<Entry>>;

/** What one export covers, decoded and in the order to write it. */
export interface Contents extends ExportOptions, Texts {
  snapshot: Snapshot;
  /** The share's rows, then the findings that the service gave without listing them. */
  rows: Row[];
  /** The findings before masking, to make digests of. */
  exactFindings: Texts['findings'];
  figures: Figures;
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
  snapshot: Snapshot,
  options: ExportOptions,
  pause: Pause,
): Promise<Texts & { rows: Row[] }> {
  const share = shareIn(snapshot);
  const keys = options.filter && new Set(options.filter.keys);
  const rows = [...share.rows, ...unlistedRows(share.rows, snapshot.findings, snapshot)];
  const byKey = new Map(keys ? rows.map((row) => [row.key, row]) : []);
  const chosen = keys ? [...keys].flatMap((key) => byKey.get(key) ?? []) : rows;

  const entries: Entry[] = [];
  for (const entry of entriesOf(snapshot, chosen)) {
    entries.push(entry);
    await pause();
  }
  const ordered = keys
    ? entries
    : ranks.flatMap((rank) => entries.filter(({ finding }) => finding.severity.rank === rank));
  const findings = new Map(ordered.map((entry, at) => [entry.key, { ...entry, number: at + 1 }]));

  const chains: Contents['chains'] = new Map();
  for (const entry of chainEntriesOf(snapshot, share, ordered, keys)) {
    chains.set(entry.id, { ...entry, number: chains.size + 1 });
    // A finding is part of a chain when either names the other.
    const { id, chain } = entry;
    for (const key of findingsIn(chain)) {
      const named = findings.get(key)?.finding.chains;
      if (named?.every((mention) => mention.id !== id))
        named.push({ id, title: chain.title, severity: chain.severity });
    }
    await pause();
  }
  return { share, rows, findings, chains, marks: options.marks, filter: options.filter };
}

export async function contentsOf(
  snapshot: Snapshot,
  options: ExportOptions,
  pause: Pause,
): Promise<Contents> {
  await pause();
  const { rows, ...exact } = await exactTexts(snapshot, options, pause);
  // The summary is written for outsiders, so the reader's switch does not apply to it.
  const isUnmasked = options.isUnmasked && !options.isSummaryOnly;
  const texts = isUnmasked
    ? exact
    : await runPaced(maskedTexts(exact, snapshot.shareId, options), pause);
  const { findings, chains, filter } = texts;

  // In the order of the service's list, which settles the plan's ties on the page too.
  const known = rows.flatMap(({ key }) => {
    const entry = findings.get(key);
    return entry ? { key, heading: entry.finding, isLacking: entry.state === 'missing' } : [];
  });
  const retrieved = [...chains.values()].flatMap(({ chain, reason }) => (reason ? [] : chain));
  const fixes = await runPaced(fixesOf(known), pause);
  const plan = await runPaced(planOf(fixes, retrieved, options.marks), pause);
  return {
    ...options,
    ...texts,
    ...{ snapshot, rows, plan, isUnmasked, exactFindings: exact.findings },
    figures: await runPaced(figuresOf(known), pause),
    fixes: await runPaced(inOrder(fixes, findings, filter ? null : plan), pause),
    categories: await runPaced(categoriesOf(known), pause),
    placeOf: await runPaced(placeNamer(fixes), pause),
  };
}
