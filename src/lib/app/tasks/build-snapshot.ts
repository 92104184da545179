import { causeOfPause, type Pause } from '$lib/app/details/fault-watch.svelte.ts';
import {
  allReferenced,
  keysLackingDetails,
  chainsLackingDetails,
  type LoadScope,
} from '$lib/app/details/scope.ts';
import type { Visit } from '$lib/app/visit/visit.svelte.ts';
import type { Config } from '$lib/core/config/settings.ts';
import { causeOf } from '$lib/core/problems/failure.ts';
import type { Reply } from '$lib/core/model/reply.ts';
import type { Row } from '$lib/core/model/share.ts';
import type { RecordKind } from '$lib/core/report/replies.ts';
import type { MissingDetail, Snapshot } from '$lib/core/snapshot/snapshot.ts';

/** The report's current version of each row. The list's rows may date from before their details loaded. */
const latest = ({ reporter }: Visit, rows: Row[]): Row[] =>
  rows.flatMap(({ key }) => reporter.rowOf(key) ?? []);

/** What a snapshot of these rows still needs from the service. */
export function scopeOfSnapshot(visit: Visit, rows: Row[]): LoadScope {
  if (visit.saved) return { ids: [] };
  return {
    ids: keysLackingDetails(latest(visit, rows)),
    referenced:
      rows.length < visit.rows.length ? (report) => [chainsLackingDetails(report)] : allReferenced,
  };
}

/** A snapshot of every reply so far, which also lists what these rows lack. Null if the share is not open. */
export async function buildSnapshot(
  visit: Visit,
  rows: Row[],
  config: Config,
  stoppedBy?: Pause,
): Promise<Snapshot | null> {
  // A saved copy is passed on as it was, with its own source and time.
  if (visit.saved) return visit.savedCopy?.snapshot ?? null;
  const { reporter, answers, opened, shareId, context } = visit;
  const report = await reporter.update();
  if (!opened?.ok || !report) return null;

  // Replies are taken from the report and not from `answers`, which may have gained more since the report was made.
  const repliesTo = (records: ReadonlyMap<string, { reply?: Reply }>): Map<string, Reply> =>
    new Map([...records].flatMap(([id, { reply }]) => (reply ? [[id, reply]] : [])));
  const missing = (kind: RecordKind, ids: readonly string[]): MissingDetail[] =>
    ids.map((id) => {
      const failure = answers.failures(kind).get(id);
      if (failure) return { kind, id, reason: causeOf(failure) };
      return { kind, id, reason: `not-asked:${stoppedBy ? causeOfPause(stoppedBy) : 'cancelled'}` };
    });
  const lacking = latest(visit, rows).flatMap((row) => (row.detailLevel === 'all' ? [] : row.key));
  return {
    shareId,
    service: new URL(`${config.baseUrl}${config.apiPrefix}` || '/', location.href).href,
    viewer: VIEWER_VERSION,
    savedAt: new Date().toISOString(),
    fields: context.fields,
    share: opened.value.reply,
    findings: repliesTo(report.findings),
    chains: repliesTo(report.chains),
    missing: [
      ...missing('finding', lacking),
      ...missing('chain', chainsLackingDetails(report).ids),
    ],
  };
}
