// Puts an answer in the records, with what it tells of the list and of other records.
import type { RecordKind, Records } from '$lib/app/visit/records.svelte.ts';
import type { Visit } from '$lib/app/visit/visit.svelte.ts';
import { chainsNamedBy } from '$lib/core/decode/finding/named-chains.ts';
import { rowWithDetail, unlistedRows } from '$lib/core/decode/share/rows.ts';
import type { Result } from '$lib/core/model/failure.ts';
import type { Reply } from '$lib/core/model/reply.ts';
import { noSeverity } from '$lib/core/model/severity.ts';

export function fileRecord(
  { records, share, context }: Visit,
  kind: RecordKind,
  id: string,
  result: Result<Reply>,
): void {
  if (!result.ok || kind === 'chain') return records.add(kind, id, result);
  const { body } = result.value;
  const row = records.byKey.get(id);
  for (const mention of chainsNamedBy(body, row?.record, context)) records.noteChain(mention);
  records.add(kind, id, result, row && rowWithDetail(row, body, context));
  if (!row)
    records.findUnlisted = () =>
      unlistedRows(share?.rows ?? [], records.replies('finding'), context);
}

/** An id that was asked for as a finding turned out to name a chain. */
export function fileChainInstead(records: Records, id: string, chain: Result<Reply>): void {
  records.noteChain({ id, title: null, severity: noSeverity });
  records.add('chain', id, chain, null);
}
