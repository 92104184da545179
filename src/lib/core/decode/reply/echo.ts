// Removes the extraction code and the owner's token from a reply, so that neither reaches the page or an export.
//
// A service may echo the code under any name, so it is found by its value. But the code may be `1234`, so ids,
// numbers, severities, places and a finding's evidence are left alone. An echo inside a description or a PoC therefore
// stays on the page and in a snapshot; other exports mask it (docs/masking.md). If the viewer was never given the
// code, only a field that is named for the code is dropped, and only outside the evidence.
import type { Config } from '../../config/settings.ts';
import { plainKey } from '../../json/keys.ts';
import { unpackJson } from '../../json/parse.ts';
import type { Json } from '../../json/json.ts';
import { literalPattern } from '../../text/patterns.ts';
import { codeFinder, mask, type Secrets } from './secrets.ts';

/** Patterns for a field's plain key, by what the key says about the value. */
const keys = {
  /** An id, a number or a rank. Only this pattern is tested on the key as written, to tell `taskId` from `paid`. */
  fact: /(^|[_-]|uu|vul|share)ids?$|I[Dd]s?$|([Tt]otal|[Cc]ount|[Pp]rice|[Ss]core|[Ss]everity|[Ss]tatus|[Ll]ang(uage)?)$/,
  /** Named for the extraction code, so dropped from the share's own fields whatever its value. */
  code: /^(extract(ion)?|access|share)code$|^提取码$/,
  /** A number under one of these is dropped if it is the code. */
  secret: /code$|pwd|password|secret|^pin$/,
  message: /^(err(or)?|ret)?(message|msg|detail)s?$|^(error|warning)s?$/,
  /** About the share, even inside a finding. */
  share: /share|^(public|invit)|分享/,
  /** May hold findings or chains. */
  list: /(vuln?|vulnerabilitie|finding|issue|alert|chain)(s|list)$|^(data|items|list|rows|records|results?|content|漏洞(列表)?)$/,
  /** Only a finding or a chain has such a field. */
  record: /^((vul)?severity|vuln?id|risklevel|steps|nodes|category|cwe(id)?|poc\w*|sink|风险等级)$/,
  /** In the reply for a finding or a chain, these mark the record too. */
  heading: /^(id|title|name|description|summary)$/,
  /** A finding's or a chain's own text, places and evidence. */
  evidence:
    /^(poc|proof|exploit|curl|fix|remed|recommend|cwe|cvss|api|evidence|code(flow|snippet)|verif)|(file|path|line|column|location|method|uri|title|name|description|snippet|impact|output|payload|level|step)s?$|^(key|desc|source|sink|category|summary|details?|solution|references|request|response|endpoint|host|target|package|nodes|edges)$|漏洞|描述|修复|文件|行号|等级|标题/,
  /** In a finding these count as evidence too, unless the code is too rare to be there by chance. */
  likelyEvidence: /^(message|url|password|credentials?)$/,
};

/** Where a value is, which decides how much may be removed from it. */
type Zone =
  // About the share or the request. Every echo is removed.
  | 'share'
  // In a finding or a chain. The code is removed as a whole value, after a label, in a query or by the share's link.
  | 'record'
  // In a record's text, places or proof. Only a field that is named for the code, and holds it, is removed.
  | 'evidence';

/** Changes the body in place, and returns the paths at which something was removed. */
export function removeEchoes(
  body: Json,
  { code, token }: Secrets,
  { kind, shareId }: { kind: 'share' | 'finding' | 'chain'; shareId: string },
  { codeField, fields }: Pick<Config, 'codeField' | 'fields'>,
  text = JSON.stringify(body),
): string[] {
  const removed: string[] = [];
  const finder = codeFinder(code);
  // Walking every finding is slow, and needless if the code is nowhere in the reply's text.
  const mayEcho = finder.mayBeIn(text);
  const shareLink = new RegExp(`/${literalPattern(encodeURIComponent(shareId))}\\b`);
  const mapped = Object.entries(fields);
  /** Whether the operator's path for one of the fields that match `among` ends in this name. */
  const isMapped = (name: string, among: RegExp): boolean =>
    mapped.some(
      ([field, path]) => among.test(field) && plainKey(path.replace(/.*\.|\[\d+\]/g, '')) === name,
    );
  const isCodeName = (name: string): boolean =>
    keys.code.test(name) || (name === plainKey(codeField) && name !== 'code');

  /** The tested application may have an `accessCode` of its own, which may be `1234` too. */
  const isEchoInEvidence = (name: string, value: Json): boolean =>
    isCodeName(name) && finder.is(`${value}`) && (finder.isRare || !/^(access|share)/.test(name));

  /** The text with any echo masked, or undefined to drop the field. */
  function cleanText(given: string, name: string, isAboutShare: boolean): string | undefined {
    const hasShareLink = shareLink.test(given);
    if (!isAboutShare) {
      if (!finder.isRare && !hasShareLink && keys.likelyEvidence.test(name)) return given;
      return finder.is(given) ? undefined : finder.masked(given, hasShareLink);
    }
    if (finder.is(given) || isCodeName(name)) return undefined;
    const isMessage = keys.message.test(name);
    const withoutToken = token ? given.replaceAll(token, mask) : given;
    // A message is still worth showing with the token masked. Any other field that holds the token is dropped.
    if (withoutToken !== given && !isMessage) return undefined;
    return finder.masked(withoutToken, isMessage || hasShareLink || finder.isRare);
  }

  /** The value without its echoes, or undefined to drop the field. Objects and lists are changed in place. */
  function clean(value: Json, key: string, zone: Zone, path: string): Json | undefined {
    const name = plainKey(key);
    const inRecord = zone !== 'share';
    const isAboutShare = !inRecord || keys.share.test(name) || isCodeName(name);
    const isEvidence =
      zone === 'evidence' ||
      (!isAboutShare && (keys.evidence.test(name) || isMapped(name, /^(finding|chain)/)));
    if (isEvidence && !mayEcho) return value;
    const unpacked = unpackJson(value);
    const holdsRecords = keys.list.test(name) || isMapped(name, /^share.(findings|chains)/);
    if (unpacked && typeof unpacked === 'object') {
      const isRecordData = !isAboutShare || (holdsRecords && Array.isArray(unpacked));
      if (isRecordData && !mayEcho) return value;
      const removedBefore = removed.length;
      const innerZone = isRecordData ? 'record' : 'share';
      visit(unpacked, key, isEvidence ? 'evidence' : innerZone, `${path}.`);
      // JSON that came inside a string goes back into one, but only if it has changed.
      const isChangedString = unpacked !== value && removed.length > removedBefore;
      return isChangedString ? JSON.stringify(unpacked) : value;
    }
    if (isEvidence) return isEchoInEvidence(name, value) ? undefined : value;
    if (keys.fact.test(key) || (inRecord && holdsRecords)) return value;
    if (typeof value === 'string') return value && cleanText(value, name, isAboutShare);
    const isSecret = isCodeName(name) || (keys.secret.test(name) && finder.is(`${value}`));
    return typeof value === 'number' && isAboutShare && isSecret ? undefined : value;
  }

  /** Whether an object with these plain keys is a finding or a chain. */
  function isRecord(names: string[], holderKey: string): boolean {
    const isDetail = kind !== 'share' && !keys.share.test(plainKey(holderKey));
    if (!isDetail && names.some((name) => /^(vuls|findings)$/.test(name))) return false;
    return names.some(
      (name) =>
        keys.record.test(name) ||
        (isDetail && keys.heading.test(name)) ||
        isMapped(name, /^(finding|chain).(id|severity)/),
    );
  }

  function visit(holder: object, holderKey: string, outer: Zone, path: string): void {
    const isList = Array.isArray(holder);
    const startsRecord =
      outer === 'share' && !isList && isRecord(Object.keys(holder).map(plainKey), holderKey);
    const zone = startsRecord ? 'record' : outer;
    for (const key of Object.keys(holder)) {
      const value: Json = Reflect.get(holder, key);
      const removedBefore = removed.length;
      // A key may be the code too, and must then stay out of the recorded path.
      const keyIsCode = zone !== 'evidence' && finder.isRare && finder.is(key);
      const childPath = path + (keyIsCode ? mask : key);
      const cleaned = keyIsCode
        ? undefined
        : clean(value, isList ? holderKey : key, zone, childPath);
      if (cleaned === value) continue;
      // A list's item becomes null, so that the others keep their positions.
      if (cleaned === undefined && !isList) Reflect.deleteProperty(holder, key);
      else Reflect.set(holder, key, cleaned ?? null);
      if (removed.length === removedBefore) removed.push(childPath);
    }
  }

  if (body && typeof body === 'object')
    visit(body, 'data', Array.isArray(body) ? 'record' : 'share', '');
  return removed;
}
