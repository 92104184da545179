import type { RecordKind, Records } from '$lib/app/visit/records.svelte.ts';
import { serviceMessageOf, type Result } from '$lib/core/model/failure.ts';
import type { Reply } from '$lib/core/model/reply.ts';
import type { Access, Source } from '$lib/core/service/client.ts';
import { fileChainInstead } from './file-record.ts';

/** Asks for one record. An id that is not found as a finding is tried as a chain, and filed as one. */
export async function fetchRecord(
  source: Source,
  records: Records,
  kind: RecordKind,
  id: string,
  access: Access,
): Promise<Result<Reply>> {
  const result = await source[kind](id, access);
  if (result.ok || kind === 'chain') return result;
  const { failure } = result;
  const isAbsent =
    /^not-(found|saved)$/.test(failure.kind) || serviceMessageOf(failure)?.status === 404;
  // A row that describes itself, or a chain's step, is a finding.
  const isFinding =
    records.isOnlyNamed(id) || (records.byKey.get(id)?.detailLevel ?? 'id') !== 'id';
  if (!isAbsent || isFinding) return result;
  const chain = await source.chain(id, access);
  if (chain.ok) fileChainInstead(records, id, chain);
  return result;
}
