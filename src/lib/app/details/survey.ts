import type { Visit } from '$lib/app/visit/visit.svelte.ts';
import { chainsNamedBy } from '$lib/core/decode/finding/named-chains.ts';
import { runSliced, type Work } from '$lib/core/time-slicing/slicer.ts';

/** A longer list is looked through for chains only when the reader exports it. */
export const maxSurveyed = 2000;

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
