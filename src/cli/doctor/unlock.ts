// Sends the extraction code, to learn the `codeField` and `errorCodes` settings that a service needs.
import type { Config } from '../../lib/core/config/settings.ts';
import { asksForCode, serviceMessageOf, type Refusal } from '../../lib/core/problems/failure.ts';
import { leavesOf } from '../../lib/core/json/json.ts';
import type { OpenedShare } from '../../lib/core/service/answer-reader.ts';
import { isFieldName, safeErrorCode } from './field-names.ts';
import type { Prompts } from './prompts.ts';
import {
  failedWith,
  gotRecord,
  isInDoubt,
  outcomeSignature,
  attemptShare,
  type Attempt,
} from './attempt.ts';

const usualCodeFields = `
  extractionCode code extractCode accessCode shareCode password pwd passcode extraction_code
  extract_code access_code share_code`
  .trim()
  .split(/\s+/);

export interface UnlockResult {
  /** The last request that sent the real code. */
  attempt: Attempt<OpenedShare>;
  /** Null when the code was refused under every name that was tried. */
  codeField: string | null;
  sentAs: string[];
  errorCodes: Record<string, Refusal>;
}

/** A name of several words, in camel case or snake case. */
const compoundName = /^[a-z]+(_[a-z]|[A-Z])/;
const codeLikeEnding = /(code|pass\w*|pwd|pin|secret|key)$/i;
const maxNamedFields = 3;

/** A validation error usually names the missing field, as in "accessCode must not be blank". */
function fieldsNamedIn({ body }: Attempt<unknown>, code: string): string[] {
  const texts = leavesOf(body ?? null).filter((leaf) => typeof leaf === 'string');
  const words = texts.slice(0, 50).flatMap((text) => text.slice(0, 500).match(/\w+/g) ?? []);
  return words.filter(
    (word) => compoundName.test(word) && codeLikeEnding.test(word) && isFieldName(word, code),
  );
}

/** The `errorCodes` entry that makes the viewer read this refusal as `kind`. Empty if none is needed or safe. */
function errorCodesEntry(
  { result }: Attempt<unknown>,
  kind: Refusal,
  code: string,
): Record<string, Refusal> {
  if (result.ok) return {};
  const said = serviceMessageOf(result.failure);
  if (!said || said.status === 429) return {};
  // The viewer can only guess that a 500 asks for the code. An entry makes that certain.
  const isGuessed500 = said.status === 500 && 'guessed' in result.failure;
  if (asksForCode(result.failure) && !isGuessed500) return {};
  // With no error code, the status is the key, but not a status such as 404 or 500, which has other meanings too.
  const isDistinctStatus = said.status > 404 && said.status < 500;
  const key = safeErrorCode(said.code, code) ?? (isDistinctStatus ? String(said.status) : null);
  return key === null || /^(404|50\d)$/.test(key) ? {} : { [key]: kind };
}

/** Whether the service refused the request in a way that another name for the code's field might cure. */
export function mayBeWrongField(attempt: Attempt<OpenedShare>): boolean {
  const { result } = attempt;
  if (result.ok) return isInDoubt(attempt);
  if (!('said' in result.failure)) return false;
  if (failedWith(attempt, ['rate-limited', 'expired', 'sign-in-required'])) return false;
  return result.failure.said.status <= 500;
}

/** The code with its last character changed. */
const wrongCodeFrom = (code: string): string =>
  code.slice(0, -1) + (code.endsWith('0') ? '1' : '0');

/** Sends the code under the configured field name. If that is refused, and the operator agrees, tries other names. */
export async function unlock(
  config: Config,
  shareId: string,
  code: string,
  withoutCode: Attempt<OpenedShare>,
  prompts: Prompts,
  probe: boolean,
): Promise<UnlockResult> {
  const sentAs: string[] = [];
  const send = (codeField: string): Promise<Attempt<OpenedShare>> => {
    sentAs.push(codeField);
    return attemptShare({ ...config, codeField }, shareId, { code });
  };
  const first = await send(config.codeField);
  let attempt = first;
  if (mayBeWrongField(first)) {
    const named = [...fieldsNamedIn(first, code), ...fieldsNamedIn(withoutCode, code)];
    const candidates = new Set([...named.slice(0, maxNamedFields), ...usualCodeFields]);
    const others = [...candidates].filter((name) => name !== config.codeField);
    if (await prompts.mayProbe(others.length))
      for (const name of others) {
        attempt = await send(name);
        // Any new answer ends the search: a new kind of refusal means that the name is right and the code is wrong.
        if (!mayBeWrongField(attempt) || outcomeSignature(attempt) !== outcomeSignature(first))
          break;
      }
  }
  const codeField = gotRecord(attempt) && !isInDoubt(attempt) ? (sentAs.at(-1) ?? null) : null;
  if (codeField === null) return { attempt, codeField, sentAs, errorCodes: {} };

  const required = errorCodesEntry(withoutCode, 'code-required', code);
  if (!probe || Object.keys(required).length === 0)
    return { attempt, codeField, sentAs, errorCodes: required };

  // A service with its own error code for "code required" probably has another for "wrong code".
  const wrong = await attemptShare({ ...config, codeField }, shareId, {
    code: wrongCodeFrom(code),
  });
  const errorCodes = { ...errorCodesEntry(wrong, 'wrong-code', code), ...required };
  return { attempt, codeField, sentAs, errorCodes };
}
