import type { Config } from '../../lib/core/config/settings.ts';
import type { Failure, Result } from '../../lib/core/problems/failure.ts';
import type { MappedField } from '../../lib/core/config/mapped-fields.ts';
import type { KeyProblem } from '../../lib/core/service/publishable-key.ts';
import type { CrossOrigin } from './cors.ts';
import { safeErrorCode } from './names.ts';

/** How a request ended. The service's message is left out: it may quote a finding or the code. */
export interface Ending {
  kind: Failure['kind'] | 'read';
  cause?: string;
  status?: number;
  errorCode?: string;
}

export interface Understood {
  ending: Ending;
  /** Model field to the path that it came from. */
  sources: Partial<Record<MappedField, string>>;
  /** What the viewer shows under "Other details", as `path: type`. */
  leftOver: string[];
}

/** Names, types and counts only, so that it is safe to paste into a bug report. */
export interface Report {
  read: boolean;
  /** What to give `--api` from now on. */
  api?: string;
  prefixesTried?: string[];
  crossOrigin?: CrossOrigin;
  needsProxy?: boolean;
  withoutCode?: Ending;
  withCode?: Ending & { sentAs: string[]; acceptedAs: string | null };
  /** The names and types in a reply that was not understood. */
  reply?: string[];
  share?: Understood & { findings: number; unranked: number; total: number | null; chains: number };
  finding?: Understood;
  chain?: Understood;
  publishableKey?: KeyProblem | 'usable';
  notes: string[];
  config: Partial<Config>;
}

export function endingOf(result: Result<unknown>, code: string | null): Ending {
  if (result.ok) return { kind: 'read' };
  const { failure } = result;
  const { kind } = failure;
  if ('said' in failure) {
    const errorCode = safeErrorCode(failure.said.code, code) ?? undefined;
    return { kind, status: failure.said.status, errorCode };
  }
  if ('cause' in failure) return { kind, cause: failure.cause };
  return 'limit' in failure ? { kind, cause: failure.limit } : { kind };
}
