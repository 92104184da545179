import { isConnectionFailure } from '$lib/app/details/fault-watch.svelte.ts';
import type { Visit } from '$lib/app/visit/visit.svelte.ts';
import { asksForCode, causeOf, type Failure } from '$lib/core/problems/failure.ts';
import type { RecordKind } from '$lib/core/report/replies.ts';

/** The findings, or the chains, whose details were requested and failed to load. */
export interface Failures {
  kind: RecordKind;
  count: number;
  /** How many failed for each cause. */
  causes: Map<Failure['kind'], number>;
  /** The first record that failed for want of the right code. */
  locked?: { kind: RecordKind; id: string; failure: Failure };
}

function failuresOf({ report, answers, loader }: Visit, kind: RecordKind): Failures {
  const failures: Failures = { kind, count: 0, causes: new Map() };
  const records = kind === 'finding' ? report?.findings : report?.chains;
  for (const [id, failure] of answers.failures(kind)) {
    const willBeRetried = loader.shareLoad.job?.running && isConnectionFailure(failure);
    const isMissing = Boolean(records?.get(id)?.reason);
    if (!isMissing || willBeRetried || loader.stateOf(kind, id).name !== 'failed') continue;
    const cause = causeOf(failure);
    failures.count++;
    failures.causes.set(cause, (failures.causes.get(cause) ?? 0) + 1);
    if (asksForCode(failure)) failures.locked ??= { kind, id, failure };
  }
  return failures;
}

export function failuresIn(visit: Visit): Failures[] {
  return [failuresOf(visit, 'finding'), failuresOf(visit, 'chain')].filter(
    ({ count }) => count > 0,
  );
}
