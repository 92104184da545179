import { isAboutConnection } from '$lib/app/details/fault-watch.svelte.ts';
import type { Visit } from '$lib/app/visit/visit.svelte.ts';
import { asksForCode, causeOf, type Failure } from '$lib/core/problems/failure.ts';
import type { RecordKind } from '$lib/core/report/replies.ts';

/** The report's findings, or its chains, whose details were asked for and did not come. */
export interface Failures {
  kind: RecordKind;
  count: number;
  causes: Map<Failure['kind'], number>;
  /** The first that a code might help with. */
  locked?: { kind: RecordKind; id: string; failure: Failure };
}

function failuresOf({ report, answers, loader }: Visit, kind: RecordKind): Failures {
  const all: Failures = { kind, count: 0, causes: new Map() };
  const records = kind === 'finding' ? report?.findings : report?.chains;
  for (const [id, failure] of answers.failures(kind)) {
    const isWaiting = loader.whole.job?.running && isAboutConnection(failure);
    if (!records?.get(id)?.reason || isWaiting || loader.stateOf(kind, id).name !== 'failed')
      continue;
    all.count++;
    all.causes.set(causeOf(failure), (all.causes.get(causeOf(failure)) ?? 0) + 1);
    if (asksForCode(failure)) all.locked ??= { kind, id, failure };
  }
  return all;
}

export function failuresIn(visit: Visit): Failures[] {
  return [failuresOf(visit, 'finding'), failuresOf(visit, 'chain')].filter(
    ({ count }) => count > 0,
  );
}
