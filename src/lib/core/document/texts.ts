import type { Json } from '../json/json.ts';
import type { Share } from '../model/share.ts';
import type { ChainEntry, FindingEntry } from '../report/entries.ts';
import { ShareMasker } from '../secrets/share-masker.ts';
import type { Work } from '../time-slicing/slicer.ts';
import type { ExportOptions } from './options.ts';

/** `number` is a record's position in the export, from 1. */
export type Numbered<T> = T & { number: number };

/** All the text in an export that the viewer didn't write, and that may therefore hold a secret. */
export interface Texts extends Pick<ExportOptions, 'marks' | 'filter'> {
  share: Share;
  /** By key. */
  findings: Map<string, Numbered<FindingEntry>>;
  /** By id. */
  chains: Map<string, Numbered<ChainEntry>>;
}

/** The same texts with their secrets masked. Masking comes before any format's writer, so none can skip it. */
export function* maskedTexts(
  { share, findings, chains, marks, filter }: Texts,
  shareId: string,
  { code, isSummaryOnly }: ExportOptions,
): Work<Texts> {
  const masker = new ShareMasker();
  const records = [
    ...[...findings.values()].map(({ finding }) => finding),
    ...[...chains.values()].map(({ chain }) => chain),
    ...marks.values(),
  ];
  yield* masker.learnSecrets({ shareId, code, share, records });
  if (isSummaryOnly) masker.maskShareId(shareId);

  const masked: Pick<Texts, 'findings' | 'chains'> = { findings: new Map(), chains: new Map() };
  // `raw` is read only when a writer throws on the record, so it is masked on demand.
  const withMaskedRaw = <T extends { raw: Json[] }>(entry: T): T => ({
    ...entry,
    get raw(): Json[] {
      return masker.record({ other: entry.raw }).other;
    },
  });
  for (const [key, entry] of findings) {
    const finding = masker.record(entry.finding);
    masked.findings.set(key, withMaskedRaw({ ...entry, finding }));
    yield;
  }
  for (const [id, entry] of chains) {
    const chain = masker.record(entry.chain);
    masked.chains.set(id, withMaskedRaw({ ...entry, chain }));
    yield;
  }
  return {
    ...masked,
    share: masker.share(share),
    marks: masker.marks(marks, findings.keys()),
    filter: filter && { ...filter, description: masker.text(filter.description) },
  };
}
