import type { Language } from '../i18n/languages.ts';
import type { ChainEntry } from '../report/entries.ts';
import { ShareMasker } from '../secrets/share-masker.ts';
import type { Work } from '../time-slicing/slicer.ts';
import type { Compared, Comparison, Scan } from './comparison.ts';
import type { RetestGroup, RetestMessages, RetestResult } from './result.ts';

/** All that a retest's exports are written from. */
export interface RetestContents {
  comparison: Record<'older' | 'newer', Pick<Scan, 'snapshot' | 'share'>>;
  result: RetestResult;
  messages: RetestMessages;
  language: Language;
  /** The operator's confidentiality line. */
  notice?: string;
  isUnmasked: boolean;
}

export interface RetestOptions extends Omit<RetestContents, 'comparison' | 'isUnmasked'> {
  comparison: Comparison;
  /** The reader has turned masking off. */
  isUnmasked?: boolean;
  /** The extraction code of each share, by its id. */
  codes?: ReadonlyMap<string, string | null>;
}

/** Masks what the exports say of each finding, chain and share, unless the reader has turned that off. */
export function* retestContentsOf(options: RetestOptions): Work<RetestContents> {
  const { comparison, result, codes, isUnmasked = false } = options;
  if (isUnmasked) return { ...options, isUnmasked };

  const masker = new ShareMasker();
  const marks = result.groups.flatMap(({ rows }) => rows.flatMap(({ mark }) => mark ?? []));
  for (const { snapshot, share, findings, chains } of [comparison.older, comparison.newer]) {
    const { shareId } = snapshot;
    const records = [
      ...findings.map(({ finding }) => finding),
      ...chains.map(({ chain }) => chain),
      ...marks,
    ];
    yield* masker.study({ shareId, code: codes?.get(shareId), share, records });
  }

  const scan = ({ snapshot, share }: Scan): Pick<Scan, 'snapshot' | 'share'> => ({
    snapshot,
    share: masker.share(share),
  });
  const finding = (entry: Compared): Compared => ({
    ...entry,
    finding: masker.record(entry.finding),
  });
  const chain = (entry: ChainEntry): ChainEntry => ({
    ...entry,
    chain: masker.record(entry.chain),
  });
  const groups: RetestGroup[] = [];
  for (const group of result.groups) {
    const rows: RetestGroup['rows'] = [];
    for (const { entry, before, mark, ...row } of group.rows)
      yield void rows.push({
        ...row,
        entry: finding(entry),
        before: before && finding(before),
        mark: mark && masker.record(mark),
      });
    groups.push({ ...group, rows });
  }
  const chains = result.chains.map(({ entry, before, ...row }) => ({
    ...row,
    entry: chain(entry),
    before: before && chain(before),
  }));
  const warnings = result.warnings.map((warning) => masker.text(warning));
  return {
    ...options,
    isUnmasked,
    comparison: { older: scan(comparison.older), newer: scan(comparison.newer) },
    result: { ...result, groups, chains, warnings },
  };
}
