import type { Config } from '../config/settings.ts';
import type { Signals } from '../decode/reply/signals.ts';
import {
  serviceMessageOf,
  type Failure,
  type Refusal,
  type ServiceMessage,
} from '../model/failure.ts';

type Kind = Refusal | 'refused' | 'service-error';

const aboutCode =
  /(extract\w*|access|share|wrong|invalid|incorrect|bad|missing) code|code (is )?(required|wrong|invalid|incorrect|missing|expired|mismatch)|password|passcode|提取码|访问码|密码/i;

const aboutToken = /token|jwt|bearer|session|(sign|log)(g?ed)? ?in\b|令牌|登录/i;

/** The first rule whose words appear in the error's code or message decides. */
const byWords: [RegExp, Kind][] = [
  [aboutCode, 'code-required'],
  // A token or a session that has expired says nothing of the share.
  [/^(?!.*(token|session|jwt|cert|lock|timeout|登录)).*(expired|过期|已失效)/is, 'expired'],
  [
    /(share|link|vul\w*|finding|chain|分享|链接|漏洞).{0,60}(not found|not exist|deleted|revoked|不存在|已删除|已取消)|no such (share|vul|finding|chain)|^\W*not found/i,
    'not-found',
  ],
  [/purchase|payment|购买/i, 'refused'],
];

const byStatus = new Map<number, Kind>([
  [400, 'code-required'],
  [401, 'code-required'],
  [403, 'code-required'],
  [404, 'not-found'],
  [410, 'expired'],
]);

export function mappedKind(
  status: number,
  { codes }: Signals,
  { errorCodes }: Config,
): Refusal | undefined {
  const candidates = status < 400 ? codes : [...codes, String(status)];
  const code = candidates.find((candidate) => Object.hasOwn(errorCodes, candidate));
  return code === undefined ? undefined : errorCodes[code];
}

/** `WRONG_CODE` and `wrongCode` read as words. */
function wordsOf(parts: (string | null)[]): string {
  return parts
    .join(' ')
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .replace(/[_.-]/g, ' ');
}

/** What a refusal means, from the operator's table, then the service's words, then the status. */
export function kindOf(status: number, signals: Signals, config: Config, isChain: boolean): Kind {
  const mapped = mappedKind(status, signals, config);
  if (mapped) return mapped;
  const words = wordsOf([...signals.codes, signals.message?.slice(0, 1000) ?? '']);
  // A gateway's words are about the gateway.
  const worded = status > 500 ? undefined : byWords.find(([pattern]) => pattern.test(words))?.[1];
  if (worded && (status !== 404 || worded === 'expired' || worded === 'code-required'))
    return worded;
  if (signals.expired) return 'expired';
  // Many services answer 200 and put the real status in the body.
  const meant =
    status < 300 ? Number(signals.codes.find((code) => byStatus.has(Number(code)))) : status;
  // Any id may be tried as a chain, so a bare 400 there is no verdict on the code.
  if (meant === 400 && isChain) return 'refused';
  return byStatus.get(meant) ?? (status >= 400 && status < 500 ? 'refused' : 'service-error');
}

/** Whether a refusal is about the token or something else, or null when it doesn't say. */
export function blame(
  failure: Failure,
  { errorCodes, codeField }: Config,
): 'token' | 'other' | null {
  const { code = null, message = null } = serviceMessageOf(failure) ?? {};
  if (failure.kind === 'sign-in-required') return 'token';
  const words = wordsOf([code, message]);
  if (Object.hasOwn(errorCodes, code ?? '') || aboutCode.test(words)) return 'other';
  // A service may call the code itself a token.
  if (aboutToken.test(words) && !aboutToken.test(codeField)) return 'token';
  return /^(expired|not-found)$/.test(failure.kind) ? 'other' : null;
}

/** Whether a request got less far without the token than it had with it. */
export function missesToken(bare: Failure, withToken: ServiceMessage): boolean {
  return (
    bare.kind === 'sign-in-required' ||
    (serviceMessageOf(bare)?.status === 401 && withToken.status !== 401)
  );
}

/** Epoch milliseconds from `Retry-After`, which is a number of seconds or a date. */
export function retryTime(headers: Headers): number | null {
  const value = headers.get('retry-after')?.trim() ?? '';
  if (/^\d{1,9}$/.test(value)) return Date.now() + Number(value) * 1000;
  // The date is on the service's clock, which may not be the reader's.
  const wait = Date.parse(value) - (Date.parse(headers.get('date') ?? '') || Date.now());
  return Number.isNaN(wait) ? null : Date.now() + wait;
}
