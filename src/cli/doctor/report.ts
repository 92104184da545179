import type { Config } from '../../lib/core/config/settings.ts';
import type { Failure, Result } from '../../lib/core/problems/failure.ts';
import type { MappedField } from '../../lib/core/config/mapped-fields.ts';
import type { KeyProblem } from '../../lib/core/service/publishable-key.ts';
import type { CrossOrigin } from './cors.ts';
import { safeErrorCode } from './field-names.ts';

/** How a request ended. The service's message is left out: it may quote a finding or the code. */
export interface Ending {
  kind: Failure['kind'] | 'read';
  cause?: string;
  status?: number;
  errorCode?: string;
}

/** What the viewer understood of a share, a finding or a chain. */
export interface RecordReport {
  ending: Ending;
  /** For each field that was found, its path in the reply. */
  sources: Partial<Record<MappedField, string>>;
  /** What the viewer shows under "Other details", as `path: type`. */
  leftOver: string[];
}

/**
 * What `doctor` found. `--json` prints this object, so its keys are public. It must be safe to paste into a bug report:
 * it holds no value from a record, no message of the service's, no share id and no extraction code.
 */
export interface Report {
  read: boolean;
  /** The service's address without its prefix, which is the value for `serve --api`. */
  api?: string;
  prefixesTried?: string[];
  crossOrigin?: CrossOrigin;
  needsProxy?: boolean;
  withoutCode?: Ending;
  /** `sentAs` lists the field names that the code was sent under, and `acceptedAs` is the name that worked. */
  withCode?: Ending & { sentAs: string[]; acceptedAs: string | null };
  /** The names and types in a reply that was not understood. */
  reply?: string[];
  share?: RecordReport & {
    findings: number;
    unranked: number;
    total: number | null;
    chains: number;
  };
  finding?: RecordReport;
  chain?: RecordReport;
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
