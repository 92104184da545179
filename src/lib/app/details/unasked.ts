// What is loaded though the reader has not asked. A service may count views, so `autoLoad` limits it.
import type { RecordKind, Records } from '$lib/app/visit/records.svelte.ts';
import type { Visit } from '$lib/app/visit/visit.svelte.ts';
import { chainsNamedBy } from '$lib/core/decode/finding/named-chains.ts';
import { worstFirst } from '$lib/core/model/severity.ts';
import { isBareId } from '$lib/core/model/share.ts';
import { runSliced, type Work } from '$lib/core/time-slicing/slicer.ts';

/** A share with more chains than this has them fetched only when the reader asks. */
export const maxChainsUnasked = 12;
/** A longer list is looked through for chains only when the reader exports it. */
export const maxSurveyed = 2000;

/** Past the limit, only what the landing page can't do without: bare ids, and a few chains. */
export function unaskedIds(records: Records, kind: RecordKind, autoLoad: number): string[] {
  const { rows, chains } = records;
  if (kind === 'chain') return chains.length > maxChainsUnasked ? [] : records.lackingChains();
  return records.lackingFindings(
    rows.length <= autoLoad ? worstFirst(rows) : rows.filter(isBareId),
  );
}

/** Looks through every row for the chains that it names. */
export function survey({ records, context, signal }: Visit): Promise<void> {
  function* look(): Work<void> {
    for (const row of records.rows) {
      if (signal.aborted) return;
      if (row.detailLevel !== 'id')
        for (const mention of chainsNamedBy(undefined, row.record, context))
          records.noteChain(mention);
      yield;
    }
  }
  return new Promise((resolve) => runSliced(look(), resolve));
}
