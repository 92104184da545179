import type { Json } from '../json/json.ts';
import type { Share } from '../model/share.ts';
import type { ChainEntry, Entry } from '../report/entries.ts';
import { ShareMasker } from '../secrets/share-masker.ts';
import type { Work } from '../time-slicing/slicer.ts';
import type { ExportOptions } from './options.ts';

export type Numbered<T> = T & { number: number };

/** All that an export holds of other people's text. */
export interface Texts extends Pick<ExportOptions, 'marks' | 'filter'> {
  share: Share;
  /** By key. */
  findings: Map<string, Numbered<Entry>>;
  /** By id. */
  chains: Map<string, Numbered<ChainEntry>>;
}

/** The same texts with their secrets masked. Every writer reads these, so none can miss one. */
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
  yield* masker.study({ shareId, code, share, records });
  if (isSummaryOnly) masker.hide(shareId);

  const masked: Pick<Texts, 'findings' | 'chains'> = { findings: new Map(), chains: new Map() };
  // Only a record that defeats a writer is shown raw, so that is masked when it is asked for.
  const withMaskedRaw = <T extends { raw: Json[] }>(entry: T): T => ({
    ...entry,
    get raw(): Json[] {
      return masker.record({ other: entry.raw }).other;
    },
  });
  for (const [key, entry] of findings) {
    const finding = masker.record(entry.finding);
    yield void masked.findings.set(key, withMaskedRaw({ ...entry, finding }));
  }
  for (const [id, entry] of chains) {
    const chain = masker.record(entry.chain);
    yield void masked.chains.set(id, withMaskedRaw({ ...entry, chain }));
  }
  return {
    ...masked,
    share: masker.share(share),
    marks: masker.marks(marks, findings.keys()),
    filter: filter && { ...filter, description: masker.text(filter.description) },
  };
}
