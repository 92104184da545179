import type { Language } from '../i18n/languages.ts';
import type { ChainEntry } from '../report/entries.ts';
import { ShareMasker } from '../secrets/share-masker.ts';
import type { Work } from '../time-slicing/slicer.ts';
import type { ScanFinding, Comparison, Scan } from './comparison.ts';
import type { NamedScan, RetestGroup, RetestMessages, RetestResult } from './result.ts';

/** All that a retest's exports are written from. */
export interface RetestContents {
  /** `earlier` is in order, oldest first. */
  scans: { earlier: NamedScan[]; later: NamedScan };
  result: RetestResult;
  messages: RetestMessages;
  language: Language;
  /** The operator's confidentiality line. */
  notice?: string;
  isUnmasked: boolean;
}

export interface RetestOptions extends Omit<RetestContents, 'scans' | 'isUnmasked'> {
  comparison: Comparison;
  /** The reader has turned masking off. */
  isUnmasked?: boolean;
  /** The extraction code of each share, by its id. */
  codes?: ReadonlyMap<string, string | null>;
}

/** Masks the secrets in each finding, chain, mark and share, unless the reader has turned masking off. */
export function* retestContentsOf(options: RetestOptions): Work<RetestContents> {
  const { comparison, result, codes, isUnmasked = false } = options;
  const [earlier, later] = [comparison.scans.slice(0, -1), comparison.newer];
  if (isUnmasked) return { ...options, isUnmasked, scans: { earlier, later } };

  const masker = new ShareMasker();
  const marks = result.groups.flatMap(({ rows }) => rows.flatMap(({ mark }) => mark ?? []));
  for (const { snapshot, share, findings, chains } of comparison.scans) {
    const { shareId } = snapshot;
    const records = [
      ...findings.map(({ finding }) => finding),
      ...chains.map(({ chain }) => chain),
      ...marks,
    ];
    yield* masker.learnSecrets({ shareId, code: codes?.get(shareId), share, records });
  }

  const maskScan = ({ snapshot, share, digest }: Scan): NamedScan => ({
    snapshot,
    digest,
    share: masker.share(share),
  });
  const maskFinding = (entry: ScanFinding): ScanFinding => ({
    ...entry,
    finding: masker.record(entry.finding),
  });
  const maskChain = (entry: ChainEntry): ChainEntry => ({
    ...entry,
    chain: masker.record(entry.chain),
  });
  const groups: RetestGroup[] = [];
  for (const group of result.groups) {
    const rows: RetestGroup['rows'] = [];
    for (const { entry, before, mark, ...row } of group.rows)
      yield void rows.push({
        ...row,
        entry: maskFinding(entry),
        before: before && maskFinding(before),
        mark: mark && masker.record(mark),
      });
    groups.push({ ...group, rows });
  }
  const chains = result.chains.map(({ entry, before, ...row }) => ({
    ...row,
    entry: maskChain(entry),
    before: before && maskChain(before),
  }));
  const warnings = result.warnings.map((warning) => masker.text(warning));
  return {
    ...options,
    isUnmasked,
    scans: { earlier: earlier.map(maskScan), later: maskScan(later) },
    result: { ...result, groups, chains, warnings },
  };
}
