import type { Config } from '../../lib/core/config/settings.ts';
import { asksForCode, serviceMessageOf, type Refusal } from '../../lib/core/problems/failure.ts';
import { leavesOf } from '../../lib/core/json/json.ts';
import type { OpenedShare } from '../../lib/core/service/answer-reader.ts';
import { isName, safeErrorCode } from './names.ts';
import type { Questions } from './questions.ts';
import { isAccepted, isInDoubt, signature, tryShare, type Tried } from './trial.ts';

const usualFields = `
  extractionCode code extractCode accessCode shareCode password pwd passcode extraction_code
  extract_code access_code share_code`
  .trim()
  .split(/\s+/);

export interface Unlocking {
  /** The answer to the accepted field name, or else to the first. */
  tried: Tried<OpenedShare>;
  /** Null when the code was refused under every name that was tried. */
  codeField: string | null;
  sentAs: string[];
  errorCodes: Record<string, Refusal>;
}

/** A validation error usually names the field that it misses. */
function fieldsNamedIn({ body }: Tried<unknown>, code: string): string[] {
  const texts = leavesOf(body ?? null).filter((leaf) => typeof leaf === 'string');
  const words = texts.slice(0, 50).flatMap((text) => text.slice(0, 500).match(/\w+/g) ?? []);
  return words.filter(
    (word) =>
      /^[a-z]+(_[a-z]|[A-Z])/.test(word) &&
      /(code|pass\w*|pwd|pin|secret|key)$/i.test(word) &&
      isName(word, code),
  );
}

/** The `errorCodes` entry that makes the viewer read a refusal as being about the code. */
function entryFor(
  { result }: Tried<unknown>,
  kind: Refusal,
  code: string,
): Record<string, Refusal> {
  const said = result.ok ? null : serviceMessageOf(result.failure);
  if (result.ok || !said || said.status === 429) return {};
  // Of a 500 the viewer can only guess that it asks for the code, and an entry makes that certain.
  const isGuessed500 = said.status === 500 && 'guessed' in result.failure;
  if (asksForCode(result.failure) && !isGuessed500) return {};
  // A bare 404 or 500 has other meanings too.
  const isOwnStatus = said.status > 404 && said.status < 500;
  const key = safeErrorCode(said.code, code) ?? (isOwnStatus ? String(said.status) : null);
  return key === null || /^(404|50\d)$/.test(key) ? {} : { [key]: kind };
}

/** Only a verdict on the request is a reason to try another name. */
function isVerdict(tried: Tried<OpenedShare>): boolean {
  const { result } = tried;
  if (result.ok) return isInDoubt(tried);
  if (!('said' in result.failure)) return false;
  const { kind, said } = result.failure;
  return !/^(rate-limited|expired|sign-in-required)$/.test(kind) && said.status <= 500;
}

export async function unlock(
  config: Config,
  shareId: string,
  code: string,
  refusal: Tried<OpenedShare>,
  questions: Questions,
  probe: boolean,
): Promise<Unlocking> {
  const sentAs: string[] = [];
  const send = (codeField: string): Promise<Tried<OpenedShare>> => {
    sentAs.push(codeField);
    return tryShare({ ...config, codeField }, shareId, { code });
  };
  const first = await send(config.codeField);
  let tried = first;
  if (isVerdict(first)) {
    const named = [...fieldsNamedIn(first, code), ...fieldsNamedIn(refusal, code)].slice(0, 3);
    const others = [...new Set([...named, ...usualFields])].filter((name) => name !== sentAs[0]);
    if (await questions.mayProbe(others.length))
      for (const name of others) {
        tried = await send(name);
        // A new kind of refusal means that the name was right and the code is not.
        if (!isVerdict(tried) || signature(tried) !== signature(first)) break;
      }
  }
  const codeField = isAccepted(tried) && !isInDoubt(tried) ? (sentAs.at(-1) ?? null) : null;
  if (codeField === null) return { tried, codeField, sentAs, errorCodes: {} };

  const required = entryFor(refusal, 'code-required', code);
  // A service with its own number for "code required" has one for "wrong code" too.
  const wrong =
    probe && Object.keys(required).length > 0
      ? await tryShare({ ...config, codeField }, shareId, {
          code: code.slice(0, -1) + (code.endsWith('0') ? '1' : '0'),
        })
      : null;
  const errorCodes = { ...(wrong && entryFor(wrong, 'wrong-code', code)), ...required };
  return { tried, codeField, sentAs, errorCodes };
}
