// Masks a share's records. Every text is masked unless its field is named here, so a new field is safe.
import { plainKey } from '../json/keys.ts';
import { rewritten } from '../json/rewrite.ts';
import type { Chain } from '../model/chain.ts';
import type { Mark, Marks } from '../marks/mark.ts';
import type { Finding } from '../model/finding.ts';
import type { Json } from '../json/json.ts';
import type { Share } from '../model/share.ts';
import { imageIn } from '../text/images.ts';
import type { Work } from '../time-slicing/slicer.ts';
import { Masker } from './masker.ts';

const idFields = ['id', 'findingId', 'findingIds'];

/** What is done with one of a record's values. */
type Treatment = 'skip' | 'keep' | 'keepPath' | 'mask';

function treatmentOf(leaf: string | number, path: string[]): Treatment {
  const field = path.at(-1) ?? '';
  if (imageIn(leaf)) return 'skip';
  if (path.includes('other')) return plainKey(path.join()) === 'other,taskid' ? 'keep' : 'mask';
  if (field === '' || field === 'writerId' || typeof leaf === 'number') return 'skip';
  // A file's field may hold an address with a query.
  if (field === 'file' && !/[?;=]|:.*@/.test(leaf.slice(0, 2000))) return 'keepPath';
  return idFields.includes(field) ? 'keep' : 'mask';
}

/** Only an unknown field's name says what its value is, as in `cookies.sid`. */
const labelOf = (path: string[]): string =>
  path.includes('other') && path.at(-1) !== '' ? path.slice(-2).join('.') : '';

const ownFields = (share: Share): Share => ({ ...share, rows: [], chains: [] });

export interface Studied {
  shareId: string;
  /** The extraction code that opened it. */
  code?: string | null;
  share: Share;
  records: Iterable<Finding | Chain | Mark>;
}

export class ShareMasker {
  readonly #masker = new Masker();

  /** Call it before masking: one finding's output may repeat another's password. */
  *study({ shareId, code, share, records }: Studied): Work<void> {
    const masker = this.#masker;
    masker.keep(shareId);
    if (code) masker.addCode(code, shareId);
    for (const { id } of [...share.rows, ...share.chains]) yield masker.keep(id ?? '');
    for (const record of [ownFields(share), ...records])
      yield void rewritten(record, (leaf, path) => {
        const treatment = treatmentOf(leaf, path);
        if (treatment === 'keep') masker.keep(`${leaf}`);
        if (treatment === 'keepPath') masker.keepPath(`${leaf}`);
        if (treatment === 'mask') masker.learn(`${leaf}`, labelOf(path));
        if (path.length === 1 && path[0] === 'url') masker.keepEndpoint(`${leaf}`);
        return leaf;
      });
  }

  /** For what goes to outsiders: a share's id opens the share. */
  hide(shareId: string): void {
    this.#masker.addCode(shareId, shareId);
  }

  text(text: string): string {
    return this.#masker.mask(text);
  }

  record<T extends Finding | Chain | Mark | Share | { other: Json }>(record: T): T {
    return rewritten(record, (leaf, path) => {
      if (treatmentOf(leaf, path) !== 'mask') return leaf;
      const masked = this.#masker.mask(`${leaf}`, labelOf(path));
      return masked === `${leaf}` ? leaf : masked;
    });
  }

  /** Its rows and its chains stay as they are: they are masked as findings and as chains. */
  share(share: Share): Share {
    return { ...this.record(ownFields(share)), rows: share.rows, chains: share.chains };
  }

  /** The marks of these findings. */
  marks(marks: Marks, keys: Iterable<string>): Marks {
    const masked = new Map<string, Mark>();
    for (const key of keys) {
      const mark = marks.get(key);
      if (mark) masked.set(key, this.record(mark));
    }
    return masked;
  }
}
