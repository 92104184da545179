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

export type Unreadable = 'empty' | 'html' | 'not-json' | 'cut-off' | 'redirect' | 'unknown-shape';

/** A failure that was answered, and what the answer is taken to mean. */
export interface Refused {
  kind: Refusal | 'refused' | 'service-error';
  said: ServiceMessage;
  title?: string | null;
  /** The answer names neither the share nor its code, so the kind is only the likeliest reading. */
  guessed?: true;
  /** The web page that came in place of the service's JSON. */
  page?: string;
}

export type Failure =
  | Refused
  | { kind: 'rate-limited'; said: ServiceMessage; retryAt: number | null }
  | { kind: 'unreadable'; cause: Unreadable; text?: string }
  | { kind: 'too-large'; limit: Limit }
  | { kind: 'offline' | 'unreachable' | 'timeout' | 'cancelled' | 'bad-id' | 'not-saved' };

/** Why a detail is missing: its own failure, or the one that stopped the load before it was asked for. */
export type Reason = Failure['kind'] | `not-asked:${Failure['kind']}`;

export const isNotAsked = (reason: string): boolean => reason.startsWith('not-asked:');
/** The kind of failure in a reason. */
export const kindIn = (reason: string): string => reason.replace(/^not-asked:/, '');

export type Result<T> = { ok: true; value: T } | { ok: false; failure: Failure };

export const succeed = <T>(value: T): Result<T> => ({ ok: true, value });
export const fail = (failure: Failure): Result<never> => ({ ok: false, failure });

export function asksForCode(failure: Failure): boolean {
  return failure.kind === 'code-required' || failure.kind === 'wrong-code';
}

/** The kind to state as a cause. Of a guess, only the refusal is certain. */
export function causeOf(failure: Failure): Failure['kind'] {
  return 'guessed' in failure && failure.kind !== 'not-found' ? 'refused' : failure.kind;
}

export function serviceMessageOf(failure: Failure): ServiceMessage | null {
  return 'said' in failure ? failure.said : null;
}
