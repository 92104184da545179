import { isObject, type Json } from '../model/json.ts';
import { plainKey } from './node.ts';
import { keySet } from './reading.ts';

export interface Secrets {
  code: string | null;
  codeField: string;
  token: string | null;
}

const codeKeys = keySet('extractionCode extractCode accessCode shareCode 提取码');
const secretKeys = keySet('code pwd password passcode token accessToken authorization');
const messageKeys = /^(err(or)?)?(message|msg|detail)$|^error$|^(share)?(url|link)$/;
/** Where a reply speaks of the request or the share. Any other object may be a finding's evidence. */
const ownGroups = keySet(`
  data result payload response body share shareInfo meta error request params echo query access`);

/** Replaces the secrets in words of the service's own. Never for a finding's text. */
export function withoutSecrets(text: string, { code, token }: Secrets): string {
  const forms = [code, token].flatMap((secret) =>
    secret ? [secret, JSON.stringify(secret).slice(1, -1), encodeURI(secret.toWellFormed())] : [],
  );
  return forms.reduce((rest, form) => rest.replaceAll(form, '•••'), text);
}

/** Removes echoes of the code or token from a body, in place, and says where they were. */
export function removeEchoes(body: Json, secrets: Secrets): string[] {
  const removed: string[] = [];
  const { code, token } = secrets;
  const codeField = plainKey(secrets.codeField);
  const isSecret = (text: string): boolean =>
    text === code || (token !== null && text.includes(token));

  const visit = (value: Json, path: string, own: boolean): void => {
    if (typeof value !== 'object' || value === null) return;
    // A finding's `message` and `url` are evidence, even at the top of a reply.
    const isFinding =
      own && Object.keys(value).some((key) => /severity|^vul_?id$|level$/i.test(key));
    for (const [key, child] of Object.entries(value)) {
      const name = plainKey(key);
      if (typeof child === 'object') {
        // With no code sent, only the share's own fields can hold one.
        const inner = own && (ownGroups.has(name) || Object.keys(value).length <= 3) && !isFinding;
        if (code !== null || (inner && isObject(child)))
          visit(child, `${path}${key}.`, inner && isObject(child));
        continue;
      }
      if (!isObject(value) || typeof child === 'boolean' || child === '') continue;
      const given = String(child);
      const named = codeKeys.has(name) || (name === codeField && !secretKeys.has(name));
      if (named ? own || given === code : own && secretKeys.has(name) && isSecret(given)) {
        delete value[key];
        removed.push(path + key);
      } else if (own && messageKeys.test(name) && (!isFinding || /^(err|share)/.test(name))) {
        const clean = withoutSecrets(given, secrets);
        if (clean === given) continue;
        value[key] = clean;
        removed.push(path + key);
      }
    }
  };
  visit(body, '', true);
  return removed;
}
