import { loadedChains } from '$lib/app/visit/chains.ts';
import type { RecordKind } from '$lib/app/visit/records.svelte.ts';
import type { Visit } from '$lib/app/visit/visit.svelte.ts';
import type { Config } from '$lib/core/config/settings.ts';
import { findingsIn } from '$lib/core/model/chain.ts';
import { causeOf } from '$lib/core/model/failure.ts';
import type { Row } from '$lib/core/model/share.ts';
import type { Missing, Snapshot } from '$lib/core/snapshot/snapshot.ts';
import { causeOfPause, type Pause } from './fault-watch.svelte.ts';
import type { Wanted } from './job-queue.ts';
import { survey } from './survey.ts';

/** What a snapshot of these rows still needs from the service. */
export async function* lackingForSnapshot(visit: Visit, rows: Row[]): AsyncGenerator<Wanted> {
  if (visit.saved) return;
  const { records } = visit;
  await survey(visit);
  yield { kind: 'finding', ids: records.lackingFindings(rows) };
  yield { kind: 'chain', ids: records.lackingChains() };
  if (rows.length < records.rows.length) return;
  const named = loadedChains(visit).flatMap(({ chain }) => findingsIn(chain));
  yield { kind: 'finding', ids: records.unlistedAmong([...new Set(named)]) };
}

/** Everything that has been read of the share, and what these rows lack. Null when the share is not open. */
export function buildSnapshot(
  visit: Visit,
  rows: Row[],
  config: Config,
  stoppedBy?: Pause,
): Snapshot | null {
  // A saved copy is passed on as it was, with its own source and time.
  if (visit.saved) return visit.savedCopy?.snapshot ?? null;
  const { records, opened, shareId, context } = visit;
  if (!opened?.ok) return null;

  const missing = (kind: RecordKind, ids: string[]): Missing[] =>
    ids.map((id) => {
      const result = records.result(kind, id);
      if (result?.ok === false) return { kind, id, reason: causeOf(result.failure) };
      return { kind, id, reason: `not-asked:${stoppedBy ? causeOfPause(stoppedBy) : 'cancelled'}` };
    });
  const findings = records.lackingFindings(rows).filter((id) => records.byKey.has(id));
  return {
    shareId,
    service: new URL(config.baseUrl + config.apiPrefix || '/', location.href).href,
    viewer: VIEWER_VERSION,
    savedAt: new Date().toISOString(),
    fields: context.fields,
    share: opened.value.reply,
    findings: records.replies('finding'),
    chains: records.replies('chain'),
    missing: [...missing('finding', findings), ...missing('chain', records.lackingChains())],
  };
}
