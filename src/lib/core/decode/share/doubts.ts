// Decides whether an empty list really means "No findings". A locked, revoked or unfinished share may answer with an
// empty list too, so anything in the reply that could explain the emptiness is a doubt. The price is that a protected
// share that really is empty, and says that it is protected, never gets an all-clear.
import { plainKey } from '../../json/keys.ts';
import { unpackJson } from '../../json/parse.ts';
import { isObject, type Json } from '../../json/json.ts';
import type { Moment } from '../../model/moment.ts';
import type { Share } from '../../model/share.ts';
import { rankOfWord } from '../common/severity.ts';
import { codeFlag, readSignals } from '../reply/signals.ts';

const maxDoubts = 5;
const aboutFindings = /vul|finding|issue(?![dr])|alert|severit|漏洞/i;

/** Whether any leftover could be findings, or a count of them, that went unrecognised. */
function mayHideFindings(given: Json, key = '', isUnderFindings = false): boolean {
  const value = unpackJson(given);
  const isAboutFindings = isUnderFindings || aboutFindings.test(key);
  if (Array.isArray(value)) {
    if (isAboutFindings || /ids$/i.test(key)) return value.length > 0;
    return value.some((item) => item && typeof unpackJson(item) === 'object');
  }
  if (isObject(value))
    return Object.entries(value).some(([name, child]) =>
      mayHideFindings(child, name, isAboutFindings),
    );
  if (typeof value === 'string' && /severity|^(vuls|findings)$/i.test(key)) return value !== '';
  const mayBeCount = Number(value) > 0 && !/share.?id$/i.test(key);
  if (!mayBeCount) return false;
  const words = key.replace(/([a-z])([A-Z])/g, '$1 $2').split(/[\s_.-]/);
  return isAboutFindings || words.some((word) => /^total/i.test(word) || rankOfWord(word));
}

/** A status or a message that says only that all is well. "Scan started successfully" says more, so is a doubt. */
const allIsWell = new RegExp(
  `^(${[
    '0+|20[01]0*|true|ok|normal|active|valid|enabled|open|public|published|shared|ready|done|finished|completed?|passed|clean|none|granted|anyone',
    '((request|operation|query|share|data) (was )?)?((retrieved|fetched|completed|processed) )?succe\\w+',
    'no (findings|vuln?\\w*|issues)( were)?( found)?',
    '(操作|请求|查询|获取|处理)?成功|正常|有效|公开|(扫描)?已?完成|(本次扫描)?未发现(任何)?(安全)?漏洞',
  ].join('|')})[.!。！]?$`,
  'i',
);
/** Words for a share that is gone, restricted or unfinished. */
const adverse =
  /expired|revok|cancel|delet|disabl|archiv|suspend|hidden|withh|redact|mask|restrict|private|protect|(?<!un)lock|encrypt|denied|unauth|pending|scanning|running|inprogress|processing|draft|fail|partial|incomplete|truncat|timedout|degrad|filtered|私|加密/i;
const isSet = (value: Json): boolean => !/^(|0|-1|false|no?|null|none)$/i.test(`${value}`);

/** A pattern for a field's plain key, and whether that field's value casts doubt. The first match decides. */
const tests: [RegExp, (value: Json) => boolean][] = [
  // Request ids, and permissions such as `canDownload`, explain nothing.
  [/(request|trace|correlation)id$|^(can(?!view|read|cel)|allow|auto)/, () => false],
  [
    // A message or a status.
    /(message|msg|reason|warning|notice|note|remark|hint|tip|detail|error)s?$|status|state$|phase$|stage$|^(visibility|access(type|level|mode)?|消息|提示|状态)$/,
    (value) => value !== '' && !allIsWell.test(`${value}`.trim()),
  ],
  [
    // A flag that is on when all is well, such as `isPublic`.
    /^(is|has|scan|share|code|access|can)?(ok|success|public|active|enabled|valid|authori[sz]ed|authenticated|verified|unlocked|granted|access|view|read|completed?|finished|done|ready|available|published|visible|purchased)$/,
    (value) => !isSet(value),
  ],
  // Flags that are off when all is well, such as `hasPassword` and `loginRequired`.
  [codeFlag, isSet],
  [/^(needs?|requires?)|(required|expired)$/, isSet],
  // `doubtsIn` compares an expiry date with the time of the reply. A field such as `expiredAt` is no flag.
  [/^expire/, () => false],
  // A scan's progress, short of 1 or 100%.
  [/progress$|percent$/, (value) => value !== false && ![1, 100].includes(parseFloat(`${value}`))],
  [adverse, isSet],
  [
    // Such as `shareType: "PRIVATE"`. A single digit could stand for anything.
    /(type|mode|scope)$/,
    (value) => adverse.test(`${value}`) || /^\d$|code$|password/i.test(`${value}`),
  ],
];

/** Lists that may be filled even though the share has no findings. */
const harmlessList = /^(tags|labels|lang\w*s|permissions|scopes)$/;

/** The fields of a reply that could explain its empty list, each as `name: value`. */
function doubtsIn(body: Json, expiry: Moment | null, receivedAt?: string): string[] {
  const { codes: errorCodes } = readSignals(body);
  const now = receivedAt ? Date.parse(receivedAt) : Date.now();
  // An expiry with no time zone is read in the reader's.
  const hasExpired = expiry && (expiry.at ?? Date.parse(expiry.given.replace(' ', 'T'))) <= now;

  function castsDoubt(name: string, value: Json): boolean {
    if (value === null) return false;
    if (Array.isArray(value)) return value.length > 0 && !harmlessList.test(name);
    if (errorCodes.includes(`${value}`)) return true;
    if (hasExpired && `${value}` === expiry?.given) return true;
    const [, test] = tests.find(([pattern]) => pattern.test(name)) ?? [];
    return test?.(value) ?? false;
  }

  const doubts: string[] = [];
  function visit(given: Json, key: string): void {
    const value = unpackJson(given);
    if (isObject(value)) for (const [name, child] of Object.entries(value)) visit(child, name);
    else if (castsDoubt(plainKey(key), value))
      doubts.push(`${key}: ${JSON.stringify(value).slice(0, 300)}`);
  }
  visit(body, '');
  return doubts.slice(0, maxDoubts);
}

/** Sets `listed` if nothing casts doubt on the empty list. A share that gives its chains is not locked or gone. */
export function judgeEmpty(share: Share, body: Json, receivedAt?: string): Share {
  const doubts = share.chains.length > 0 ? [] : doubtsIn(body, share.expiresAt, receivedAt);
  return { ...share, doubts, listed: doubts.length === 0 && !mayHideFindings(share.other) };
}
