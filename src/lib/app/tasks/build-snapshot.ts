import { causeOfPause, type Pause } from '$lib/app/details/fault-watch.svelte.ts';
import { allNamed, lackingAmong, lackingChains, type Scope } from '$lib/app/details/scope.ts';
import type { Visit } from '$lib/app/visit/visit.svelte.ts';
import type { Config } from '$lib/core/config/settings.ts';
import { causeOf } from '$lib/core/problems/failure.ts';
import type { Reply } from '$lib/core/model/reply.ts';
import type { Row } from '$lib/core/model/share.ts';
import type { RecordKind } from '$lib/core/report/replies.ts';
import type { Missing, Snapshot } from '$lib/core/snapshot/snapshot.ts';

/** The list may be holding these rows still, as they were before their details came. */
const latest = ({ reporter }: Visit, rows: Row[]): Row[] =>
  rows.flatMap(({ key }) => reporter.rowOf(key) ?? []);

/** What a snapshot of these rows still needs from the service. */
export function scopeOfSnapshot(visit: Visit, rows: Row[]): Scope {
  if (visit.saved) return { ids: [] };
  return {
    ids: lackingAmong(latest(visit, rows)),
    named: rows.length < visit.rows.length ? (report) => [lackingChains(report)] : allNamed,
  };
}

/** Everything that has been read of the share, and what these rows lack. Null when the share is not open. */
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

  // From the report, since more answers may have come while it was worked out.
  const repliesTo = (records: ReadonlyMap<string, { reply?: Reply }>): Map<string, Reply> =>
    new Map([...records].flatMap(([id, { reply }]) => (reply ? [[id, reply]] : [])));
  const missing = (kind: RecordKind, ids: readonly string[]): Missing[] =>
    ids.map((id) => {
      const failure = answers.failures(kind).get(id);
      if (failure) return { kind, id, reason: causeOf(failure) };
      return { kind, id, reason: `not-asked:${stoppedBy ? causeOfPause(stoppedBy) : 'cancelled'}` };
    });
  const lacking = latest(visit, rows).flatMap((row) => (row.detailLevel === 'all' ? [] : row.key));
  return {
    shareId,
    service: new URL(config.baseUrl + config.apiPrefix || '/', location.href).href,
    viewer: VIEWER_VERSION,
    savedAt: new Date().toISOString(),
    fields: context.fields,
    share: opened.value.reply,
    findings: repliesTo(report.findings),
    chains: repliesTo(report.chains),
    missing: [...missing('finding', lacking), ...missing('chain', lackingChains(report).ids)],
  };
}
