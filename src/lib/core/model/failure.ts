import type { Limit } from './limits.ts';

/** The failures that an operator can name in `errorCodes`. */
export const refusals = [
  'code-required',
  'wrong-code',
  'expired',
  'not-found',
  'sign-in-required',
] as const;
export type Refusal = (typeof refusals)[number];

/** The service's own account of a failure, with any secret removed. */
export interface ServiceMessage {
  status: number;
  code: string | null;
  message: string | null;
}

export type Unreadable =
  'empty' | 'html' | 'not-json' | 'not-utf8' | 'cut-off' | 'redirect' | 'unknown-shape';

export type Failure =
  | { kind: Refusal | 'refused' | 'service-error'; said: ServiceMessage; title?: string | null }
  | { kind: 'rate-limited'; said: ServiceMessage; retryAt: number | null }
  | { kind: 'unreadable'; cause: Unreadable; text?: string }
  | { kind: 'too-large'; limit: Limit }
  | { kind: 'offline' | 'unreachable' | 'timeout' | 'cancelled' | 'bad-id' | 'not-saved' };

/** A failure in which the service gave its own answer. */
export type Refused = Extract<Failure, { title?: string | null }>;

export type Result<T> = { ok: true; value: T } | { ok: false; failure: Failure };

export const succeed = <T>(value: T): Result<T> => ({ ok: true, value });
export const fail = (failure: Failure): Result<never> => ({ ok: false, failure });

export function asksForCode(failure: Failure): boolean {
  return failure.kind === 'code-required' || failure.kind === 'wrong-code';
}

export function serviceMessageOf(failure: Failure): ServiceMessage | null {
  return 'said' in failure ? failure.said : null;
}
