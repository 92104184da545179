// A service may send the code back under any name, so it is found by its value. That may be `1234`,
// so whatever identifies, ranks, places or proves a finding is left alone.
import type { Config } from '../../config/settings.ts';
import { plainKey } from '../../json/keys.ts';
import { expand } from '../../json/parse.ts';
import type { Json } from '../../json/json.ts';
import { literalPattern } from '../../text/patterns.ts';
import { codeFinder, mask, type Secrets } from './secrets.ts';

/** What a field's name says of its value. */
const keys = {
  /** An id, a number or a rank. This alone is tested on the name as written, to tell `taskId` from `paid`. */
  fact: /(^|[_-]|uu|vul|share)ids?$|I[Dd]s?$|([Tt]otal|[Cc]ount|[Pp]rice|[Ss]core|[Ss]everity|[Ss]tatus|[Ll]ang(uage)?)$/,
  code: /^(extract(ion)?|access|share)code$|^提取码$/,
  secret: /code$|pwd|password|secret|^pin$/,
  message: /^(err(or)?|ret)?(message|msg|detail)s?$|^(error|warning)s?$/,
  /** About the share, even inside a finding. */
  share: /share|^(public|invit)|分享/,
  list: /(vuln?|vulnerabilitie|finding|issue|alert|chain)(s|list)$|^(data|items|list|rows|records|results?|content|漏洞(列表)?)$/,
  /** Only a finding or a chain has one. */
  record: /^((vul)?severity|vuln?id|risklevel|steps|nodes|category|cwe(id)?|poc\w*|sink|风险等级)$/,
  heading: /^(id|title|name|description|summary)$/,
  /** A finding's or a chain's own text, places and evidence. */
  evidence:
    /^(poc|proof|exploit|curl|fix|remed|recommend|cwe|cvss|api|evidence|code(flow|snippet)|verif)|(file|path|line|column|location|method|uri|title|name|description|snippet|impact|output|payload|level|step)s?$|^(key|desc|source|sink|category|summary|details?|solution|references|request|response|endpoint|host|target|package|nodes|edges)$|漏洞|描述|修复|文件|行号|等级|标题/,
  /** In a finding, evidence too, unless the code is too rare to be there by chance. */
  likelyEvidence: /^(message|url|password|credentials?)$/,
};

/** What a value is part of: the share or the request, a finding or a chain, or the evidence of one. */
type Zone = 'own' | 'record' | 'evidence';

/** Removes echoes of the code or token from a body, in place, and says where they were. */
export function removeEchoes(
  body: Json,
  { code, token }: Secrets,
  { kind, shareId }: { kind: 'share' | 'finding' | 'chain'; shareId: string },
  { codeField, fields }: Pick<Config, 'codeField' | 'fields'>,
  text = JSON.stringify(body),
): string[] {
  const removed: string[] = [];
  const finder = codeFinder(code);
  // Walking every finding is slow, and needless if the reply nowhere spells the code.
  const mayEcho = finder.mayBeIn(text);
  const shareLink = new RegExp(`/${literalPattern(encodeURIComponent(shareId))}\\b`);
  const mapped = Object.entries(fields);
  /** Whether the operator points one of these fields at this name. */
  const isMapped = (name: string, among: RegExp): boolean =>
    mapped.some(
      ([field, path]) => among.test(field) && plainKey(path.replace(/.*\.|\[\d+\]/g, '')) === name,
    );
  const isCodeName = (name: string): boolean =>
    keys.code.test(name) || (name === plainKey(codeField) && name !== 'code');

  /** The tested application may have an `accessCode` of its own, which may be `1234` too. */
  const isEchoInEvidence = (name: string, value: Json): boolean =>
    isCodeName(name) && finder.is(`${value}`) && (finder.isRare || !/^(access|share)/.test(name));

  /** `isOwn`: it is about the share or the request, and no part of a finding. Undefined drops it. */
  function cleanText(given: string, name: string, isOwn: boolean): string | undefined {
    const isShareLink = shareLink.test(given);
    if (!isOwn && !finder.isRare && !isShareLink && keys.likelyEvidence.test(name)) return given;
    const isMessage = isOwn && keys.message.test(name);
    const rest = isOwn && token ? given.replaceAll(token, mask) : given;
    if (finder.is(given) || (isOwn && isCodeName(name)) || (rest !== given && !isMessage))
      return undefined;
    return finder.masked(rest, isMessage || isShareLink || (isOwn && finder.isRare));
  }

  function clean(value: Json, key: string, zone: Zone, path: string): Json | undefined {
    const name = plainKey(key);
    const inRecord = zone !== 'own';
    const isOwn = !inRecord || keys.share.test(name) || isCodeName(name);
    const isEvidence =
      zone === 'evidence' ||
      (!isOwn && (keys.evidence.test(name) || isMapped(name, /^(finding|chain)/)));
    if (isEvidence && !mayEcho) return value;
    const opened = expand(value);
    const holdsRecords = keys.list.test(name) || isMapped(name, /^share.(findings|chains)/);
    if (opened && typeof opened === 'object') {
      const isInside = !isOwn || (holdsRecords && Array.isArray(opened));
      const before = removed.length;
      const inner = isEvidence ? 'evidence' : isInside ? 'record' : 'own';
      if (mayEcho || !isInside) visit(opened, key, inner, `${path}.`);
      return opened !== value && removed.length > before ? JSON.stringify(opened) : value;
    }
    if (isEvidence) return isEchoInEvidence(name, value) ? undefined : value;
    if (keys.fact.test(key) || (inRecord && holdsRecords)) return value;
    if (typeof value === 'string') return value && cleanText(value, name, isOwn);
    const isSecret = isCodeName(name) || (keys.secret.test(name) && finder.is(`${value}`));
    return typeof value === 'number' && isOwn && isSecret ? undefined : value;
  }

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
      outer === 'own' && !isList && isRecord(Object.keys(holder).map(plainKey), holderKey);
    const zone = startsRecord ? 'record' : outer;
    for (const key of Object.keys(holder)) {
      const value: Json = Reflect.get(holder, key);
      const before = removed.length;
      const isEcho = zone !== 'evidence' && finder.isRare && finder.is(key);
      const at = path + (isEcho ? mask : key);
      const kept = isEcho ? undefined : clean(value, isList ? holderKey : key, zone, at);
      if (kept === value) continue;
      if (kept === undefined && !isList) Reflect.deleteProperty(holder, key);
      else Reflect.set(holder, key, kept ?? null);
      if (removed.length === before) removed.push(at);
    }
  }

  if (body && typeof body === 'object')
    visit(body, 'data', Array.isArray(body) ? 'record' : 'own', '');
  return removed;
}
