import type { Failure } from '../../problems/failure.ts';

const kinds: Record<Failure['kind'], string> = {
  'code-required': 'the service asked for a code',
  'wrong-code': 'the service refused the code',
  expired: 'the report had expired',
  'not-found': 'the service did not find it',
  'sign-in-required': 'the service asked for a sign-in',
  refused: 'the service refused',
  'service-error': 'the service had an error',
  'rate-limited': 'the service was limiting requests',
  unreadable: 'the reply could not be read',
  'too-large': 'the reply was too large',
  offline: 'the reader was offline',
  unreachable: 'the service could not be reached',
  timeout: 'the service did not answer in time',
  cancelled: 'the request was cancelled',
  'bad-id': 'its ID can’t be put in a request',
  'not-saved': 'no reply was saved',
};

/** Why details are missing, as a clause: the record's own failure, or the share's failure that stopped the load. */
export const causes = {
  area: 'causes',
  ofRecord: kinds,
  ofShare: { ...kinds, 'not-found': 'the service no longer found the report' },
  notAsked: (cause: string): string => `not asked for, because ${cause}`,
};
