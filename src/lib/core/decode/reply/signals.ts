import { keySet, names, pick, scopesOf } from '../reader/field-reader.ts';
import { TrackedJson } from '../reader/tracked-json.ts';
import { isOn } from '../reader/values.ts';
import type { Json } from '../../json/json.ts';
import type { Refusal } from '../../problems/failure.ts';

/** What a body says about the request itself, as opposed to the record that it carries. */
export interface Signals {
  /** The body says outright that the request failed, as with `"success": false`. */
  failed: boolean;
  /** The body has an error, an error code or a status such as "pending". A record beside it may still be read. */
  doubtful: boolean;
  /** Every error code in the body: first those in the operator's `errorCodes`, then the most specific. */
  codes: string[];
  /** What `errorCodes` says that the first of the codes means. */
  mapped: Refusal | undefined;
  message: string | null;
  /** A flag or a status says that the share needs an extraction code. */
  needsCode: boolean;
  expired: boolean;
}

const groups = keySet('data result payload response body error detail meta share header');
const codeNames = names(`
  errCode errorCode errno errors.code errors.extensions.code error.code subCode bizCode retCode ret
  resultCode code statusCode`);
const messageNames = names(`
  errDetail errMsg errorMessage errorMsg errorDescription error.message errors.message errors.detail
  errors.0 message message.0 msg retMsg resultMsg showMsg info detail reason error fault.faultstring`);
const successNames = names('^success ^ok ^succeeded ^isSuccess');
const statusNames = names('status state shareStatus');
const expiredNames = names('expired isExpired');

const success = /^(0+|20[01]|ok|success(ful)?|true)$/i;
/** Some services write success as 20000. With an HTTP error status, that is an error code like any other. */
const paddedSuccess = /^2000+$/;
/** The plain key of a flag such as `needExtractionCode`, `passwordRequired` or `isLocked`. */
export const codeFlag =
  /^(is)?(needs?|requires?|has|with)(extraction|extract|access|share)?(code|password|pwd|passcode)$|(code|password)(required|protected|enabled)$|^(is)?(protected|locked|encrypted)$/;

const troubledStatus = /error|fail|pending|running|progress|queued|\b[45]\d\d\b/i;
const lockedStatus = /(^| )(locked|protected)( |$)/i;
const expiredStatus = /(^| |(share|link).?)expired/i;

function hasCodeFlag(scope: TrackedJson): boolean {
  return [...scope.keys.keys()].some((key) => {
    const flag = codeFlag.test(key) ? scope.child(key) : undefined;
    return flag && isOn(flag);
  });
}

function word({ value }: TrackedJson): string | null {
  return typeof value === 'number' || (typeof value === 'string' && value) ? String(value) : null;
}

interface SignalOptions {
  /** The HTTP status is 400 or more. */
  isRefused?: boolean;
  /** The operator's `errorCodes`. A code that is listed there is an error, even if it looks like success. */
  errorCodes?: Record<string, Refusal>;
}

export function readSignals(
  body: Json,
  { isRefused, errorCodes = {} }: SignalOptions = {},
): Signals {
  const isError = (code: string): boolean =>
    code.length <= 80 && !success.test(code) && (isRefused || !paddedSuccess.test(code));
  const root = new TrackedJson(body);
  const scopes = scopesOf(root, groups);
  const given = codeNames.flatMap((name) =>
    scopes.flatMap((scope) => pick([scope], [name], word) ?? []),
  );
  const listed = given.filter((code) => Object.hasOwn(errorCodes, code));
  const codes = [...listed, ...given.filter(isError)];
  const statuses = scopes.flatMap((scope) => pick([scope], statusNames, word) ?? []).join(' ');
  const deniesSuccess = pick([root], successNames, ({ value }) => (value === false ? true : null));
  const error = pick([root], '^error ^errors.0', ({ value }) => value || null);
  return {
    // Beside a severity, `success` is about the PoC.
    failed: deniesSuccess !== null && !root.keys.has('severity'),
    doubtful: codes.length > 0 || troubledStatus.test(statuses) || error !== null,
    codes: [...new Set(codes)],
    mapped: listed[0] === undefined ? undefined : errorCodes[listed[0]],
    message: typeof body === 'string' && !root.isObject ? body : pick(scopes, messageNames, word),
    needsCode: lockedStatus.test(statuses) || scopes.some(hasCodeFlag),
    expired: pick(scopes, expiredNames, isOn) ?? expiredStatus.test(statuses),
  };
}

/** Whether a body has none of the fields that make a finding or a chain worth reading. */
export function isSparse(body: Json): boolean {
  const substance =
    /^(desc|details$|summary|poc|fix|sink|steps|nodes|category|cwe)|severity|level$/;
  return !scopesOf(new TrackedJson(body), groups).some((scope) =>
    [...scope.keys.keys()].some((key) => substance.test(key) && scope.child(key)?.value),
  );
}
