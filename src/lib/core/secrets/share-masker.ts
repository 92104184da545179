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

/** What is done with one of a record's values. `skip` leaves it alone, and `exempt` also spares it in other texts. */
type Treatment = 'skip' | 'exempt' | 'exemptPath' | 'mask';

function treatmentOf(leaf: string | number, path: string[]): Treatment {
  const field = path.at(-1) ?? '';
  if (imageIn(leaf)) return 'skip';
  if (path.includes('other')) return plainKey(path.join()) === 'other,taskid' ? 'exempt' : 'mask';
  // An empty field means that the leaf is an object's key.
  if (field === '' || field === 'writerId' || typeof leaf === 'number') return 'skip';
  // A `file` may really be an address with a query or a password, and is then masked like any text.
  if (field === 'file' && !/[?;=]|:.*@/.test(leaf.slice(0, 2000))) return 'exemptPath';
  return idFields.includes(field) ? 'exempt' : 'mask';
}

/** The name of an unknown field, such as `cookies.sid`, may label a secret. The model's own field names never do. */
const labelOf = (path: string[]): string =>
  path.includes('other') && path.at(-1) !== '' ? path.slice(-2).join('.') : '';

const ownFields = (share: Share): Share => ({ ...share, rows: [], chains: [] });

interface ShareToMask {
  shareId: string;
  /** The extraction code that opened the share. */
  code?: string | null;
  share: Share;
  records: Iterable<Finding | Chain | Mark>;
}

export class ShareMasker {
  readonly #masker = new Masker();

  /** Learns every record's secrets. Call it before masking, since one finding may repeat another's password. */
  *learnSecrets({ shareId, code, share, records }: ShareToMask): Work<void> {
    const masker = this.#masker;
    masker.exempt(shareId);
    if (code) masker.addCode(code, shareId);
    for (const { id } of [...share.rows, ...share.chains]) {
      masker.exempt(id ?? '');
      yield;
    }
    for (const record of [ownFields(share), ...records]) {
      // `rewritten` serves only to visit each leaf.
      rewritten(record, (leaf, path) => {
        const treatment = treatmentOf(leaf, path);
        if (treatment === 'exempt') masker.exempt(`${leaf}`);
        if (treatment === 'exemptPath') masker.exemptPath(`${leaf}`);
        if (treatment === 'mask') masker.learn(`${leaf}`, labelOf(path));
        if (path.length === 1 && path[0] === 'url') masker.exemptEndpoint(`${leaf}`);
        return leaf;
      });
      yield;
    }
  }

  /** Masks the share's id too, in a text for outsiders, since the id opens the share. */
  maskShareId(shareId: string): void {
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

  /** Masks the share's own fields. Its rows and chains are left as they are: callers mask those with `record`. */
  share(share: Share): Share {
    return { ...this.record(ownFields(share)), rows: share.rows, chains: share.chains };
  }

  /** The masked marks of the findings that have these keys. */
  marks(marks: Marks, keys: Iterable<string>): Marks {
    const masked = new Map<string, Mark>();
    for (const key of keys) {
      const mark = marks.get(key);
      if (mark) masked.set(key, this.record(mark));
    }
    return masked;
  }
}
