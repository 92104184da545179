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

/** What the service said about a failure, with any secret removed. `code` is its error code. */
export interface ServiceMessage {
  status: number;
  code: string | null;
  message: string | null;
}

export type Unreadable = 'empty' | 'html' | 'not-json' | 'cut-off' | 'redirect' | 'unknown-shape';

/** An error response, and what it is taken to mean. */
export interface Refused {
  kind: Refusal | 'refused' | 'service-error';
  said: ServiceMessage;
  /** The share's title, if the response gave it away. */
  title?: string | null;
  /** `kind` is only the likeliest meaning, such as one that rests on the HTTP status, and is worded as a guess. */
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

/** Why a detail is missing: its request failed, or (`not-asked:`) another failure stopped the load before it. */
export type MissingReason = Failure['kind'] | `not-asked:${Failure['kind']}`;

export const isNotAsked = (reason: string): boolean => reason.startsWith('not-asked:');
/** The reason without any `not-asked:` prefix. */
export const failureKindIn = (reason: string): string => reason.replace(/^not-asked:/, '');

export type Result<T> = { ok: true; value: T } | { ok: false; failure: Failure };

export const succeed = <T>(value: T): Result<T> => ({ ok: true, value });
export const fail = (failure: Failure): Result<never> => ({ ok: false, failure });

export function asksForCode(failure: Failure): boolean {
  return failure.kind === 'code-required' || failure.kind === 'wrong-code';
}

/** The kind of failure to state as a fact. A guessed kind, other than `not-found`, becomes a plain `refused`. */
export function causeOf(failure: Failure): Failure['kind'] {
  return 'guessed' in failure && failure.kind !== 'not-found' ? 'refused' : failure.kind;
}

export function serviceMessageOf(failure: Failure): ServiceMessage | null {
  return 'said' in failure ? failure.said : null;
}
