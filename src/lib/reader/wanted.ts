import type { Row } from '../model/share.ts';
import type { Records } from './records.svelte.ts';

/** The ids of the rows whose details have yet to be fetched. */
export function wantedFindings(records: Records, rows: readonly Row[]): string[] {
  return rows
    .filter(({ key, holds }) => holds !== 'all' && !records.result('finding', key)?.ok)
    .map(({ key }) => key);
}

export function wantedChains(records: Records): string[] {
  return records.chains
    .filter(({ id, inline }) => !inline && !records.result('chain', id)?.ok)
    .map(({ id }) => id);
}

/** A share with more chains than this has them fetched only when the reader asks. */
export const mostChainsUnasked = 12;
