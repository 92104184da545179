import type { Missing, Snapshot } from '../export/snapshot.ts';
import { findingsIn } from '../model/chain.ts';
import type { Row } from '../model/share.ts';
import { site } from '../start/site.ts';
import type { Batch } from './batch.svelte.ts';
import { loadedChains } from './chains.ts';
import type { Kind } from './records.svelte.ts';
import { runSliced } from './sliced.ts';
import type { Visit } from './visit.svelte.ts';
import { savedCopyOf } from './visits.ts';
import { wantedChains, wantedFindings } from './wanted.ts';

/** Looks through every row for the chains that it names, and learns how much each row holds. */
export function surveyRows({ records, signal }: Visit): Promise<void> {
  function* survey(): Generator<void> {
    for (const row of records.rows) {
      if (signal.aborted) return;
      if (row.holds !== 'id') records.noteChainsIn(undefined, row.record);
      yield;
    }
  }
  return new Promise((resolve) => runSliced(survey(), resolve));
}

/** Fetches what the rows and the chains lack. Null when the reader cancelled, or the share closed. */
export async function gather(
  visit: Visit,
  rows: Row[],
  batch: Batch,
  signal: AbortSignal,
): Promise<Snapshot | null> {
  // A saved copy is passed on as it was, with its own source and time.
  if (visit.saved) return savedCopyOf(visit.shareId)?.snapshot ?? null;
  const { records, opened, shareId, context } = visit;
  signal.addEventListener('abort', () => batch.cancel());
  await surveyRows(visit);
  if (signal.aborted || !(await batch.run(records, 'finding', wantedFindings(records, rows))))
    return null;
  if (signal.aborted || !(await batch.run(records, 'chain', wantedChains(records)))) return null;
  const named = loadedChains(visit).flatMap(({ chain }) => findingsIn(chain));
  const unlisted =
    rows.length < records.rows.length ? [] : records.unlistedAmong([...new Set(named)]);
  if (signal.aborted || !(await batch.run(records, 'finding', unlisted))) return null;
  if (!opened?.ok || visit.opened !== opened) return null;

  const missing = (kind: Kind, ids: string[]): Missing[] =>
    ids.map((id) => {
      const result = records.result(kind, id);
      // With no answer, the batch gave up on a service that kept failing.
      return { kind, id, reason: result?.ok === false ? result.failure.kind : 'unreachable' };
    });
  const findings = wantedFindings(records, rows).filter((id) => records.byKey.has(id));
  const { baseUrl, apiPrefix } = site.config;
  return {
    shareId,
    service: new URL(baseUrl + apiPrefix || '/', location.href).href,
    viewer: VIEWER_VERSION,
    savedAt: new Date().toISOString(),
    fields: context.fields,
    share: opened.value.reply,
    findings: records.replies('finding'),
    chains: records.replies('chain'),
    missing: [...missing('finding', findings), ...missing('chain', wantedChains(records))],
  };
}
