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
import { saidIn, words } from './refusal-words.ts';

export interface Evidence {
  status: number;
  /** The service itself answers in JSON. */
  form: 'json' | 'text' | 'page';
  signals: Signals;
  /** What the operator's `errorCodes` make of it. */
  mapped: Refusal | undefined;
  target: Target;
}

export interface Meaning {
  kind: Refused['kind'] | 'rate-limited';
  guessed?: true;
}

interface Clues extends Evidence {
  /** Whether a clause of its error codes or message fits. */
  says(pattern: RegExp): boolean;
  /** It is no crash: its status is below 500. */
  isRefusal: boolean;
  /** Its status, if that can be taken for the service's verdict. */
  ownStatus: number | null;
}

const named = (kind: Meaning['kind']): Meaning => ({ kind });
const guessed = (kind: Meaning['kind']): Meaning => ({ kind, guessed: true });

const isDenial = ({ ownStatus }: Clues): boolean => [400, 401, 403].includes(ownStatus ?? 0);

/** A crash has no number of its own, or says what broke. A service may refuse with a 500 and only such a number. */
function isNumberedRefusal({ status, form, signals, says }: Clues): boolean {
  const hasOwnNumber = signals.codes.some((code) => /^(?!50\d0*$)\d{3,}$/.test(code));
  const isUnexplained = signals.message === null || says(words.denied);
  return status === 500 && form === 'json' && hasOwnNumber && isUnexplained;
}

/** From strong evidence to weak, after the operator's own `errorCodes`. The first that holds decides. */
const meanings: [Meaning, (clues: Clues) => boolean][] = [
  [
    named('rate-limited'),
    (it) => it.says(words.tooOften) && (it.isRefusal || it.says(words.codeMentioned)),
  ],
  [named('expired'), (it) => it.says(words.shareExpired) || it.signals.expired],
  [named('not-found'), (it) => it.says(words.shareAbsent)],
  [named('not-found'), (it) => it.target.kind !== 'share' && it.says(words.recordAbsent)],
  [named('code-required'), (it) => it.says(words.codeAtFault)],
  [guessed('expired'), (it) => it.isRefusal && it.says(words.shareLapsed)],
  [named('code-required'), (it) => it.isRefusal && it.says(words.codeMentioned)],
  [named('code-required'), (it) => it.isRefusal && it.signals.needsCode],
  [named('refused'), (it) => it.isRefusal && it.says(words.unpaid)],

  [named('rate-limited'), (it) => it.ownStatus === 429],
  // Any id may be tried as a chain, so a bare 400 there is no verdict on the code.
  [named('refused'), (it) => it.ownStatus === 400 && it.target.kind === 'chain'],
  [named('sign-in-required'), (it) => isDenial(it) && it.says(words.signIn)],
  [named('refused'), (it) => isDenial(it) && it.says(words.otherReason)],
  [guessed('code-required'), isDenial],
  [guessed('code-required'), (it) => it.target.kind === 'share' && isNumberedRefusal(it)],
  [guessed('expired'), (it) => it.ownStatus === 410],
  [guessed('not-found'), (it) => it.ownStatus === 404],
  [guessed('not-found'), (it) => it.status < 300 && it.says(words.notFound)],
];

function ownStatusOf({ status, form, signals }: Evidence): number | null {
  // Many services answer 200 and put the real status in the body.
  if (status < 300) return Number(signals.codes.find((code) => /^4\d\d$/.test(code))) || null;
  if (form === 'json') return status;
  // A framework may refuse with no body, or only the status's name. So does a gateway that has no route.
  const isBare = /^(bad request|unauthori[sz]ed|forbidden|gone)?$/i.test(
    signals.message?.trim() ?? '',
  );
  return isBare && status !== 404 ? status : null;
}

const idsOf = (target: Target): string[] =>
  target.kind === 'share' ? [target.shareId] : [target.shareId, target.vulId];

export function meaningOf(evidence: Evidence): Meaning {
  const { status, form, signals, mapped, target } = evidence;
  if (mapped) return named(mapped);
  const problem = named('service-error');
  // A web page, or a gateway's status, is not the service speaking.
  if (form === 'page' || status > 500) return problem;
  const says = saidIn([...signals.codes, signals.message], idsOf(target));

  const isRefusal = status < 500;
  const isElsewhere = says(words.elsewhere);
  if (isElsewhere && !isRefusal) return problem;
  const clues = {
    ...evidence,
    says,
    isRefusal,
    ownStatus: isElsewhere ? null : ownStatusOf(evidence),
  };
  return meanings.find(([, holds]) => holds(clues))?.[0] ?? problem;
}

/** Whether a refusal is about the token or something else, or null when it doesn't say. */
export function blame(
  failure: Failure,
  { errorCodes, codeField }: Config,
): 'token' | 'other' | null {
  if (failure.kind === 'sign-in-required') return 'token';
  const { code = null, message = null } = serviceMessageOf(failure) ?? {};
  const says = saidIn([code, message]);

  if (Object.hasOwn(errorCodes, code ?? '') || says(words.codeMentioned)) return 'other';
  // A service may call the code itself a token.
  if (says(words.token) && !words.token.test(codeField.toLowerCase())) return 'token';
  return /^(expired|not-found)$/.test(failure.kind) ? 'other' : null;
}

/** Whether a request got less far without the token than it had with it. */
export function missesToken(bare: Failure, withToken: ServiceMessage): boolean {
  return (
    bare.kind === 'sign-in-required' ||
    (serviceMessageOf(bare)?.status === 401 && withToken.status !== 401)
  );
}
