import * as v from 'valibot';
import { causes } from '../i18n/en/causes.ts';
import { failureKindIn, type MissingReason } from '../problems/failure.ts';
import { formatName } from './file-format.ts';

/** The English messages have a key for every kind of failure, so they serve as the list of valid kinds. */
const reason = v.custom<MissingReason>(
  (given) => typeof given === 'string' && Object.hasOwn(causes.ofRecord, failureKindIn(given)),
);
const time = v.pipe(
  v.string(),
  v.check((given) => !Number.isNaN(Date.parse(given))),
);
const replyFields = {
  receivedAt: time,
  removed: v.array(v.string()),
  paging: v.optional(v.object({ total: v.nullable(v.number()), more: v.boolean() })),
  notUtf8: v.optional(v.literal(true)),
  sha256: v.string(),
  text: v.string(),
};
const detailKind = v.picklist(['finding', 'chain']);

/** What every version of the format has. */
export const anyVersion = v.object({
  format: v.literal(formatName),
  version: v.optional(v.unknown()),
});

/** Versions 1 and 2 only hold less than version 3, so one schema reads them all. */
export const knownVersion = v.object({
  version: v.picklist([1, 2, 3]),
  digest: v.string(),
  shareId: v.string(),
  service: v.string(),
  viewer: v.string(),
  savedAt: time,
  completeness: v.string(),
  fields: v.record(v.string(), v.string()),
  missing: v.array(v.object({ kind: detailKind, id: v.string(), reason })),
  replies: v.array(
    v.variant('kind', [
      v.object({ kind: v.literal('share'), id: v.null(), ...replyFields }),
      v.object({ kind: detailKind, id: v.string(), ...replyFields }),
    ]),
  ),
});

export type StoredFile = v.InferOutput<typeof knownVersion>;
