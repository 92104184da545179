// The service's internal ids, dates and price for a record. They say nothing about the flaw, and in a report a price
// would read like a demand for payment.
import { plainKey } from '../json/keys.ts';
import type { Finding } from '../model/finding.ts';
import type { JsonObject } from '../json/json.ts';

const bookkeepingKeys = new Set(['ovid', 'taskid', 'price']);

export function withoutBookkeeping(other: JsonObject): JsonObject {
  return Object.fromEntries(
    Object.entries(other).filter(([key]) => !bookkeepingKeys.has(plainKey(key))),
  );
}

/** A finding as a ticket or a written report gives it. The CSV, SARIF and the saved copy keep all of it. */
export const findingWithoutBookkeeping = (finding: Finding): Finding => ({
  ...finding,
  createdAt: null,
  updatedAt: null,
  purchaseStatus: null,
  other: withoutBookkeeping(finding.other),
});
