import { fail, type Refused, type Result } from '$lib/core/model/failure.ts';
import type { Reply } from '$lib/core/model/reply.ts';
import type { Share } from '$lib/core/model/share.ts';
import type { Source } from '$lib/core/service/client.ts';
import type { RecordKind, Records } from './records.svelte.ts';

/** What a request for a finding or a chain needs of its visit. */
export interface RecordAccess {
  readonly source: Source;
  readonly signal: AbortSignal;
  /** Undefined while the share is not open. */
  readonly share: Share | undefined;
  readonly code: string | null;
  accept(code: string): void;
  doubt(code: string, failure: Refused): boolean;
}

/** Asks for one record, and files the answer. `guess` is a code to try on this record alone. */
export async function fetchRecord(
  visit: RecordAccess,
  records: Records,
  kind: RecordKind,
  id: string,
  guess?: string,
): Promise<Result<Reply>> {
  const { source, signal } = visit;
  const row = kind === 'finding' ? records.byKey.get(id) : undefined;
  const isOnlyNamed = kind === 'finding' && records.isOnlyNamed(id);
  const code = guess ?? visit.code;
  const access = { code, proven: guess === undefined, signal };
  let result = await source[kind](id, access);
  if (signal.aborted) return fail({ kind: 'cancelled' });

  if (result.ok) {
    if (guess !== undefined) visit.accept(guess);
  } else if (guess !== undefined) return result;
  else if (code !== null && result.failure.kind === 'wrong-code') {
    // What the service withholds, or the share does not list, may be refused whatever the code.
    if (row?.heading.withheld || isOnlyNamed || !visit.doubt(code, result.failure))
      result = fail({ ...result.failure, kind: 'refused' });
  } else if (kind === 'finding' && /^not-(found|saved)$/.test(result.failure.kind)) {
    // One id may name a finding or a chain. A row that describes itself, or a chain's step, is a finding.
    const isFinding = isOnlyNamed || (row && row.detailLevel !== 'id');
    const chain = isFinding ? result : await source.chain(id, access);
    if (chain.ok) records.addChainInstead(id, chain.value);
  }
  records.add(kind, id, result);
  return result;
}
