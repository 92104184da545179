import { keySet } from '../../json/field-reader.ts';
import { plainKey } from '../../json/keys.ts';
import { expand } from '../../json/parse.ts';
import { isObject, type Json } from '../../model/json.ts';

export interface Secrets {
  code: string | null;
  codeField: string;
  token: string | null;
}

const codeKey = /^(extract(ion)?|access|share)code$|^提取码$/;
const secretKey = /code$|pwd|password|secret|^pin$|token$|^authorization$/;
const messageKey = /^(err(or)?|ret)?(message|msg|detail)$|^(error|warning)s?$|^(share)?(url|link)$/;
const findingKey = /severity|^vuln?id$|level$|^(steps|nodes|category|cwe|poc)/;
const recordKey = /^(id|title|name|description|summary)$/;
/** Where a reply speaks of the request or the share. Any other object may be a finding's evidence. */
const ownGroups = keySet(`
  data result payload response body share shareInfo meta error errors warnings request requestBody
  params echo query access links`);

/** Replaces the secrets in words of the service's own. Never for a finding's text. */
export function withoutSecrets(text: string, { code, token }: Secrets): string {
  const forms = [code, token].flatMap((secret) => {
    if (!secret) return [];
    const whole = secret.replace(/\p{Surrogate}/gu, '\ufffd');
    const escaped = [encodeURI(whole), encodeURIComponent(whole)];
    return [JSON.stringify(secret).slice(1, -1), ...escaped, secret];
  });
  return forms.reduce((rest, form) => rest.replaceAll(form, '•••'), text);
}

/** Removes echoes of the code or token from a body, in place, and says where they were. */
export function removeEchoes(
  body: Json,
  secrets: Secrets,
  isShare = true,
  text?: string,
): string[] {
  const removed: string[] = [];
  const trail: string[] = [];
  const { code, token } = secrets;
  const codeField = plainKey(secrets.codeField);
  const isSecret = (given: string): boolean =>
    given === code || (token !== null && given.includes(token));
  // Walking every finding is slow, and needless if the reply's text nowhere spells the code.
  const mayEcho = code !== null && (/\W/.test(code) || (text?.includes(code) ?? true));

  const visit = (value: Json | undefined, own: boolean, holder: string): void => {
    if (typeof value !== 'object' || value === null) return;
    const isList = !isObject(value);
    const keys = Object.keys(value);
    // A finding's `message` and `url` are evidence, even at the top of a reply.
    const isFinding =
      own &&
      keys.map(plainKey).some((key) => findingKey.test(key) || (!isShare && recordKey.test(key)));
    for (const key of keys) {
      const child: Json = Reflect.get(value, key);
      const isGroup = typeof child === 'object';
      // Among evidence only the code itself, or a link that holds it, can be an echo.
      if (!own && !isGroup && (code === null || !String(child).includes(code))) continue;
      const name = isList ? holder : plainKey(key);
      const named = codeKey.test(name) || (own && name === codeField && name !== 'code');
      const inner =
        own && !isFinding && (isList || named || ownGroups.has(name) || keys.length <= 3);
      const opened = inner && ownGroups.has(name) ? expand(child) : child;
      const before = removed.length;
      trail.push(key);
      if (typeof opened === 'object') {
        const isOwn = inner && (isObject(opened) || named || /^(error|warning)s$/.test(name));
        if (mayEcho || isOwn) visit(opened, isOwn, name);
        if (!isGroup && removed.length > before) Reflect.set(value, key, JSON.stringify(opened));
      } else if (typeof child !== 'boolean' && child !== '') {
        const given = String(child);
        const couldBe = own && (isFinding ? name === 'code' : secretKey.test(name));
        const isWords = /^share(url|link)$/.test(name) || (own && messageKey.test(name));
        if (named ? own || given === code : couldBe && isSecret(given)) {
          if (isList) Reflect.set(value, key, null);
          else Reflect.deleteProperty(value, key);
          removed.push(trail.join('.'));
        } else if (isWords && (!isFinding || /^(err|share)/.test(name))) {
          const clean = withoutSecrets(given, secrets);
          if (clean !== given && Reflect.set(value, key, clean)) removed.push(trail.join('.'));
        }
      }
      trail.pop();
    }
  };
  visit(body, true, '');
  return removed;
}
