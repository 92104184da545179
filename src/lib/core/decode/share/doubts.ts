// A locked, revoked or unfinished share may answer with an empty list too.
import { plainKey } from '../../json/keys.ts';
import { expand } from '../../json/parse.ts';
import { isObject, type Json } from '../../json/json.ts';
import type { Moment } from '../../model/moment.ts';
import type { Share } from '../../model/share.ts';
import { rankOfWord } from '../common/severity.ts';
import { codeFlag, readSignals } from '../reply/signals.ts';

const maxDoubts = 5;
const aboutFindings = /vul|finding|issue(?![dr])|alert|severit|漏洞/i;

/** Whether anything left over could be findings, or a count of them, that went unrecognised. */
function mayHideFindings(given: Json, key = '', counting = false): boolean {
  const value = expand(given);
  const about = counting || aboutFindings.test(key);
  if (Array.isArray(value))
    return value.some(
      (item) => (item && typeof expand(item) === 'object') || about || /ids$/i.test(key),
    );
  if (isObject(value))
    return Object.entries(value).some(([name, child]) => mayHideFindings(child, name, about));
  if (typeof value === 'string' && /severity|^(vuls|findings)$/i.test(key)) return value !== '';
  const words = key.replace(/([a-z])([A-Z])/g, '$1 $2').split(/[\s_.-]/);
  if (!(Number(value) > 0) || /share.?id$/i.test(key)) return false;
  return about || words.some((word) => /^total/i.test(word) || rankOfWord(word));
}

/** A status or a message that says no more than that all is well. "Scan started successfully" says more. */
const settled = new RegExp(
  `^(${[
    '0+|20[01]0*|true|ok|normal|active|valid|enabled|open|public|published|shared|ready|done|finished|completed?|passed|clean|none|granted|anyone',
    '((request|operation|query|share|data) (was )?)?((retrieved|fetched|completed|processed) )?succe\\w+',
    'no (findings|vuln?\\w*|issues)( were)?( found)?',
    '(操作|请求|查询|获取|处理)?成功|正常|有效|公开|(扫描)?已?完成|(本次扫描)?未发现(任何)?(安全)?漏洞',
  ].join('|')})[.!。！]?$`,
  'i',
);
const adverse =
  /expired|revok|cancel|delet|disabl|archiv|suspend|hidden|withh|redact|mask|restrict|private|protect|(?<!un)lock|encrypt|denied|unauth|pending|scanning|running|inprogress|processing|draft|fail|partial|incomplete|truncat|timedout|degrad|filtered|私|加密/i;
const isSet = (value: Json): boolean => !/^(|0|-1|false|no?|null|none)$/i.test(`${value}`);

/** By a field's plain name: whether its value casts doubt. The first name that fits decides. */
const tests: [RegExp, (value: Json) => boolean][] = [
  [/(request|trace|correlation)id$|^(can(?!view|read|cel)|allow|auto)/, () => false],
  [
    /(message|msg|reason|warning|notice|note|remark|hint|tip|detail|error)s?$|status|state$|phase$|stage$|^(visibility|access(type|level|mode)?|消息|提示|状态)$/,
    (value) => value !== '' && !settled.test(`${value}`.trim()),
  ],
  [
    /^(is|has|scan|share|code|access|can)?(ok|success|public|active|enabled|valid|authori[sz]ed|authenticated|verified|unlocked|granted|access|view|read|completed?|finished|done|ready|available|published|visible|purchased)$/,
    (value) => !isSet(value),
  ],
  [codeFlag, isSet],
  [/^(needs?|requires?)|(required|expired)$/, isSet],
  [/^expire/, () => false],
  [/progress$|percent$/, (value) => value !== false && ![1, 100].includes(parseFloat(`${value}`))],
  [adverse, isSet],
  [
    /(type|mode|scope)$/,
    (value) => adverse.test(`${value}`) || /^\d$|code$|password/i.test(`${value}`),
  ],
];

/** What a reply says beside its empty list that could be the reason for it, each as `name: value`. */
function doubtsIn(body: Json, expiry: Moment | null, receivedAt?: string): string[] {
  const { codes } = readSignals(body);
  const doubts: string[] = [];
  const visit = (given: Json, key: string): void => {
    const value = expand(given);
    const name = plainKey(key);
    if (isObject(value))
      return Object.entries(value).forEach(([each, child]) => visit(child, each));
    const isDoubt = Array.isArray(value)
      ? value.length > 0 && !/^(tags|labels|lang\w*s|permissions|scopes)$/.test(name)
      : value !== null &&
        (codes.includes(`${value}`) ||
          (hasExpired && `${value}` === expiry?.given) ||
          tests.find(([fits]) => fits.test(name))?.[1](value));
    if (isDoubt) doubts.push(`${key}: ${JSON.stringify(value).slice(0, 300)}`);
  };
  const now = receivedAt ? Date.parse(receivedAt) : Date.now();
  const hasExpired = expiry && (expiry.at ?? Date.parse(expiry.given.replace(' ', 'T'))) <= now;
  visit(body, '');
  return doubts.slice(0, maxDoubts);
}

/** Believes an empty list if nothing casts doubt on it. A share that gives its chains is not locked or gone. */
export function judgeEmpty(share: Share, body: Json, receivedAt?: string): Share {
  const doubts = share.chains.length > 0 ? [] : doubtsIn(body, share.expiresAt, receivedAt);
  return { ...share, doubts, listed: doubts.length === 0 && !mayHideFindings(share.other) };
}
