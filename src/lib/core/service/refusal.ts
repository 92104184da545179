// Works out what a refusal means. The service's errors have no known format, so the meaning is inferred: from the
// operator's `errorCodes`, then from words or flags that name the share or its code, and last from the HTTP status. A
// meaning that rests on weak evidence is marked as a guess, since a gateway's 403 or 404 can look like the service's.
import type { Config } from '../config/settings.ts';
import type { Signals } from '../decode/reply/signals.ts';
import {
  serviceMessageOf,
  type Failure,
  type Refusal,
  type Refused,
  type ServiceMessage,
} from '../problems/failure.ts';
import type { Target } from './operations.ts';
import { clauseMatcher, words } from './refusal-words.ts';

export interface Evidence {
  status: number;
  /** The body's form. The service itself answers in JSON; `page` is HTML. */
  form: 'json' | 'text' | 'page';
  signals: Signals;
  /** What the operator's `errorCodes` says that the response means. */
  mapped: Refusal | undefined;
  target: Target;
}

export interface Meaning {
  kind: Refused['kind'] | 'rate-limited';
  guessed?: true;
}

interface Clues extends Evidence {
  /** Whether any clause of the error codes or the message matches the pattern. */
  says(pattern: RegExp): boolean;
  /** The status is below 500, so the response is deliberate and not a crash. */
  isDeliberate: boolean;
  /** The status, if it can be taken for the service's own verdict and not a gateway's. */
  ownStatus: number | null;
}

const certain = (kind: Meaning['kind']): Meaning => ({ kind });
const guessed = (kind: Meaning['kind']): Meaning => ({ kind, guessed: true });

const isDenial = ({ ownStatus }: Clues): boolean => [400, 401, 403].includes(ownStatus ?? 0);

/**
 * A service may refuse with a 500 and only an error number, such as `{"data":{"errCode":1010}}`. A real crash has no
 * number but 500 or the like, or says what broke.
 */
function isNumberedRefusal({ status, form, signals, says }: Clues): boolean {
  const hasOwnNumber = signals.codes.some((code) => /^(?!50\d0*$)\d{3,}$/.test(code));
  const isUnexplained = signals.message === null || says(words.denied);
  return status === 500 && form === 'json' && hasOwnNumber && isUnexplained;
}

/** The rules, from strong evidence to weak. The first that holds decides. */
const meanings: [Meaning, (clues: Clues) => boolean][] = [
  [
    certain('rate-limited'),
    (clues) =>
      clues.says(words.tooOften) && (clues.isDeliberate || clues.says(words.codeMentioned)),
  ],
  [certain('expired'), (clues) => clues.says(words.shareExpired) || clues.signals.expired],
  [certain('not-found'), (clues) => clues.says(words.shareAbsent)],
  [
    certain('not-found'),
    (clues) => clues.target.kind !== 'share' && clues.says(words.recordAbsent),
  ],
  [certain('code-required'), (clues) => clues.says(words.codeAtFault)],
  [guessed('expired'), (clues) => clues.isDeliberate && clues.says(words.shareLapsed)],
  [certain('code-required'), (clues) => clues.isDeliberate && clues.says(words.codeMentioned)],
  [certain('code-required'), (clues) => clues.isDeliberate && clues.signals.needsCode],
  [certain('refused'), (clues) => clues.isDeliberate && clues.says(words.unpaid)],

  // The remaining rules go mostly by the status.
  [certain('rate-limited'), (clues) => clues.ownStatus === 429],
  // Any finding's id may be tried as a chain's, so a bare 400 there says nothing about the code.
  [certain('refused'), (clues) => clues.ownStatus === 400 && clues.target.kind === 'chain'],
  [certain('sign-in-required'), (clues) => isDenial(clues) && clues.says(words.signIn)],
  [certain('refused'), (clues) => isDenial(clues) && clues.says(words.otherReason)],
  [guessed('code-required'), isDenial],
  [guessed('code-required'), (clues) => clues.target.kind === 'share' && isNumberedRefusal(clues)],
  [guessed('expired'), (clues) => clues.ownStatus === 410],
  [guessed('not-found'), (clues) => clues.ownStatus === 404],
  [guessed('not-found'), (clues) => clues.status < 300 && clues.says(words.notFound)],
];

/** A service that refuses with a web page or other plain text needs its status listed in `errorCodes`. */
function ownStatusOf({ status, form, signals }: Evidence): number | null {
  // Many services answer 200 and put the real status in the body.
  if (status < 300) return Number(signals.codes.find((code) => /^4\d\d$/.test(code))) || null;
  if (form === 'json') return status;
  // A framework may refuse with no body, or only the status's name. But a bare 404 may be a gateway with no route.
  const isBare = /^(bad request|unauthori[sz]ed|forbidden|gone)?$/i.test(
    signals.message?.trim() ?? '',
  );
  return isBare && status !== 404 ? status : null;
}

const idsOf = (target: Target): string[] =>
  target.kind === 'share' ? [target.shareId] : [target.shareId, target.vulId];

export function meaningOf(evidence: Evidence): Meaning {
  const { status, form, signals, mapped, target } = evidence;
  if (mapped) return certain(mapped);
  const problem = certain('service-error');
  // A web page, or a status above 500, comes from a gateway and not from the service.
  if (form === 'page' || status > 500) return problem;
  const says = clauseMatcher([...signals.codes, signals.message], idsOf(target));

  const isDeliberate = status < 500;
  const isInfrastructure = says(words.infrastructure);
  if (isInfrastructure && !isDeliberate) return problem;
  const clues = {
    ...evidence,
    says,
    isDeliberate,
    ownStatus: isInfrastructure ? null : ownStatusOf(evidence),
  };
  return meanings.find(([, holds]) => holds(clues))?.[0] ?? problem;
}

/** Whether a refusal is about the owner's token or something else. Null if it doesn't say. */
export function subjectOfRefusal(
  failure: Failure,
  { errorCodes, codeField }: Config,
): 'token' | 'other' | null {
  if (failure.kind === 'sign-in-required') return 'token';
  const { code = null, message = null } = serviceMessageOf(failure) ?? {};
  const says = clauseMatcher([code, message]);

  if (Object.hasOwn(errorCodes, code ?? '') || says(words.codeMentioned)) return 'other';
  // A service may call the code itself a token.
  if (says(words.token) && !words.token.test(codeField.toLowerCase())) return 'token';
  return failure.kind === 'expired' || failure.kind === 'not-found' ? 'other' : null;
}

/** Whether a request that was sent without the token failed for lack of it, given the refusal that it got with it. */
export function failsWithoutToken(withoutToken: Failure, withToken: ServiceMessage): boolean {
  return (
    withoutToken.kind === 'sign-in-required' ||
    (serviceMessageOf(withoutToken)?.status === 401 && withToken.status !== 401)
  );
}
