import type { TaskContext } from '$lib/app/tasks/task.svelte.ts';
import type { Visits } from '$lib/app/visit/visits.ts';
import { fail, type Result } from '$lib/core/problems/failure.ts';
import type { Snapshot } from '$lib/core/snapshot/snapshot.ts';

/** Loads another share of the same service, with all its details, as a snapshot. */
export async function readEarlier(
  visits: Visits,
  shareId: string,
  code: string | null,
  { signal, snapshotOf }: TaskContext,
): Promise<Result<Snapshot>> {
  const visit = visits.createDetached(shareId, code);
  const end = (): void => visit.close();
  signal.addEventListener('abort', end);
  try {
    await visit.opening;
    signal.throwIfAborted();
    if (!visit.opened?.ok) return visit.opened ?? fail({ kind: 'cancelled' });
    return { ok: true, value: await snapshotOf(visit, visit.rows) };
  } finally {
    signal.removeEventListener('abort', end);
    end();
  }
}
