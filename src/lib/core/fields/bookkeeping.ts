// The service's own accounts of a record. They say nothing of the flaw, and a price reads like a demand.
import { plainKey } from '../json/keys.ts';
import type { Finding } from '../model/finding.ts';
import type { JsonObject } from '../json/json.ts';

const keys = new Set(['ovid', 'taskid', 'price']);

export function withoutBookkeeping(other: JsonObject): JsonObject {
  return Object.fromEntries(Object.entries(other).filter(([key]) => !keys.has(plainKey(key))));
}

/** A finding as a ticket or a written report gives it. The CSV, SARIF and the saved copy keep all of it. */
export const forReading = (finding: Finding): Finding => ({
  ...finding,
  createdAt: null,
  updatedAt: null,
  purchaseStatus: null,
  other: withoutBookkeeping(finding.other),
});
