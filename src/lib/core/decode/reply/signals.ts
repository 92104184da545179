import { keySet, names, pick, scopesOf } from '../reader/field-reader.ts';
import { TrackedJson } from '../reader/tracked-json.ts';
import { isOn } from '../reader/values.ts';
import type { Json } from '../../json/json.ts';

/** What a body says about the request itself, as opposed to the record that it carries. */
export interface Signals {
  /** It says outright that the request failed. */
  failed: boolean;
  /** It holds an error or a code other than success. A record may carry one and still be read. */
  doubtful: boolean;
  /** Every error code in it: those that the operator has listed, then the most specific. */
  codes: string[];
  message: string | null;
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
/** Some services write success as 20000. In a refusal, that is an error's number like any other. */
const paddedSuccess = /^2000+$/;
export const codeFlag =
  /^(is)?(needs?|requires?|has|with)(extraction|extract|access|share)?(code|password|pwd|passcode)$|(code|password)(required|protected|enabled)$|^(is)?(protected|locked|encrypted)$/;

function word({ value }: TrackedJson): string | null {
  return typeof value === 'number' || (typeof value === 'string' && value) ? String(value) : null;
}

interface Known {
  /** The HTTP status is that of a refusal. */
  isRefused?: boolean;
  /** The operator's `errorCodes`. A code that is listed there is an error, whatever it looks like. */
  errorCodes?: Record<string, unknown>;
}

export function readSignals(body: Json, { isRefused, errorCodes = {} }: Known = {}): Signals {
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
  return {
    // Beside a severity, `success` is about the PoC.
    failed:
      !root.keys.has('severity') &&
      pick([root], successNames, (node) => node.value === false || null) !== null,
    doubtful:
      codes.length > 0 ||
      /error|fail|pending|running|progress|queued|\b[45]\d\d\b/i.test(statuses) ||
      pick([root], '^error ^errors.0', (node) => node.value || null) !== null,
    codes: [...new Set(codes)],
    message: typeof body === 'string' && !root.isObject ? body : pick(scopes, messageNames, word),
    needsCode:
      /(^| )(locked|protected)( |$)/i.test(statuses) ||
      scopes.some((scope) =>
        [...scope.keys.keys()].some((key) => {
          const flag = codeFlag.test(key) ? scope.child(key) : undefined;
          return flag && isOn(flag);
        }),
      ),
    expired: pick(scopes, expiredNames, isOn) ?? /(^| |(share|link).?)expired/i.test(statuses),
  };
}

/** Whether a body has none of the parts that make a finding or a chain worth reading. */
export function isSparse(body: Json): boolean {
  const substance =
    /^(desc|details$|summary|poc|fix|sink|steps|nodes|category|cwe)|severity|level$/;
  return !scopesOf(new TrackedJson(body), groups).some((scope) =>
    [...scope.keys.keys()].some((key) => substance.test(key) && scope.child(key)?.value),
  );
}
