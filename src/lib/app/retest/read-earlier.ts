import type { Steps } from '$lib/app/details/task.svelte.ts';
import { queueCode, queuedCode, rememberCode, rememberedCode } from '$lib/app/visit/codes.ts';
import type { Visits } from '$lib/app/visit/visits.ts';
import { fail, type Result } from '$lib/core/model/failure.ts';
import type { Snapshot } from '$lib/core/snapshot/snapshot.ts';

/** Reads another share of the same service, whole. Its code serves this one reading, and is not kept. */
export async function readEarlier(
  visits: Visits,
  shareId: string,
  code: string | null,
  { signal, snapshotOf }: Steps,
): Promise<Result<Snapshot>> {
  const [queued, remembered] = [queuedCode(shareId), rememberedCode(shareId)];
  if (code !== null) queueCode(shareId, code);
  const visit = visits.create(shareId);
  const end = (): void => {
    visit.close();
    queueCode(shareId, queued);
    rememberCode(shareId, remembered);
  };
  signal.addEventListener('abort', end);
  try {
    await visit.opening;
    signal.throwIfAborted();
    if (!visit.opened?.ok) return visit.opened ?? fail({ kind: 'cancelled' });
    return { ok: true, value: await snapshotOf(visit, visit.records.rows) };
  } finally {
    signal.removeEventListener('abort', end);
    if (!signal.aborted) end();
  }
}
