import * as v from 'valibot';
import type { Failure } from '../model/failure.ts';
import { formatName } from './file-format.ts';

const reasons: Record<Failure['kind'], true> = {
  'code-required': true,
  'wrong-code': true,
  expired: true,
  'not-found': true,
  'sign-in-required': true,
  refused: true,
  'service-error': true,
  'rate-limited': true,
  unreadable: true,
  'too-large': true,
  offline: true,
  unreachable: true,
  timeout: true,
  cancelled: true,
  'bad-id': true,
  'not-saved': true,
};

const reason = v.custom<Failure['kind']>(
  (given) => typeof given === 'string' && Object.hasOwn(reasons, given),
);
const time = v.pipe(
  v.string(),
  v.check((given) => !Number.isNaN(Date.parse(given))),
);
const receipt = {
  receivedAt: time,
  removed: v.array(v.string()),
  paging: v.optional(v.object({ total: v.nullable(v.number()), more: v.boolean() })),
  notUtf8: v.optional(v.literal(true)),
  sha256: v.string(),
  /** An index into the outline's texts. */
  text: v.number(),
};
const detailKind = v.picklist(['finding', 'chain']);

/** What every version of the format has. */
export const anyVersion = v.object({
  format: v.literal(formatName),
  version: v.optional(v.unknown()),
});

export const knownVersion = v.object({
  version: v.picklist([1, 2]),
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
      v.object({ kind: v.literal('share'), id: v.null(), ...receipt }),
      v.object({ kind: detailKind, id: v.string(), ...receipt }),
    ]),
  ),
});

export type StoredFile = v.InferOutput<typeof knownVersion>;
