// Patterns for the wording of a refusal, in English and Chinese. Words count only where the share or its code is their
// subject: "Share expired" counts, and "Connection lease expired" does not.
//
// The patterns are tested on clauses from `clausesOf`, which are in lower case and have no punctuation or digits.

const anyOf = (words: string): string => `(?:${words.trim().split(/\s+/).join('|')})`;
const pattern = (...forms: string[]): RegExp => new RegExp(forms.join('|'));

/** The start of a clause, with any words that may come before its subject, as in "Sorry the requested…". */
const lead = `^(?:${anyOf('e err error biz api assess vul public sorry the this that your requested an?')} |该|此|本|当前|您访问的|你访问的)*`;
/** Words that may stand between a subject and what is said of it, as in "share has already been deleted". */
const filler = `(?: ${anyOf(`
  is was has have been already now it link id with url record resource report could can cannot does
  did must should may be not no longer doesnt isnt you entered provided given supplied value field
  parameter`)})*`;

const code = `(?:${anyOf('extract\\w* access share')} ?${anyOf('code password pwd')}|pass ?code)`;
const chineseCode = anyOf('提取码 访问码 (?:提取|分享|访问)(?:密码|口令)');
const faulty = 'wrong invalid incorrect bad missing required';
/** Words of complaint that come before "code", as in "invalid code". `after` has those that follow it. */
const before = anyOf(`${faulty} requires? needs? enter provide supply`);
const after = anyOf(`
  ${faulty} needed mismatch match expired error empty blank valid correct present protected
  (?:verification|validation|check)\\sfailed`);
const chineseBefore = anyOf('缺少 需要 请输入 请提供 请填写 错误的 无效的');
const chineseAfter = anyOf(
  '错误 不正确 不对 有误 无效 为空 不匹配 过期 失效 (?:校验|验证)(?:失败|[不未]通过)',
);

const share = `(?:shared?|link|report)`;
const chineseShare =
  '(?:漏洞)?(?:分享|链接)的?(?:链接|内容|记录|报告|文件)? *(?:已经?)?被?(?:分享者|所有者)?';
const record = '(?:vul\\w*|finding|(?:exploit )?chain)(?: detail)?';

/** The ways of saying that the subject doesn't exist, or has been removed. */
function absence(subject: string, chinese: string): RegExp {
  return pattern(
    `${lead}${subject}${filler} (?:not (?:be )?(?:found|exists?)|doesnt exist|no longer exists|deleted|removed|revoked|cancell?ed|withdrawn|disabled)`,
    `${lead}(?:no such|unknown|invalid|(?:cannot|could not|unable to) find(?: the)?) ${subject}(?: id| link)?(?: with id)?$`,
    `${lead}no (?:vul )?${subject} (?:found|matches|exists|with)`,
    `${lead}${chinese}(?:不存在|删除|取消|撤销|撤回|关闭)`,
    `(?:deleted|removed|revoked|cancell?ed|withdrawn) (?:the|this) ${subject}$`,
    `(?:未找到|找不到|(?:取消|删除|撤销|撤回)了?)[该此]?${chinese}$`,
  );
}

export const words = {
  tooOften:
    /too many (\w+ ){0,3}(attempts|tries|requests)|rate limit(ed| exceeded)|throttl|次数(过多|太多|超限)|(请求|访问|操作)(过于|太)?频繁/,
  /** The extraction code by name, and what is wrong with it. */
  codeAtFault: pattern(
    `\\b${before}(?: \\w+){0,3} ${code}\\b`,
    `\\b${code}${filler} ${after}\\b`,
    `${chineseBefore}.{0,4}${chineseCode}`,
    `${chineseCode}.{0,2}${chineseAfter}`,
    `${lead}(?:${before} code|code${filler} ${anyOf(faulty)})$`,
  ),
  /**
   * Any mention of a code or password. It is weak evidence: in a crash, it may be a column or a database's password.
   */
  codeMentioned: pattern(
    `\\b${code}\\b`,
    chineseCode,
    `${lead}(?:${before}(?: an?| the)? (?:password|pwd|code)|(?:password|pwd|code)${filler} ${after})$`,
    `${lead}${share}${filler} (?:${before}(?: an?)? (?:password|code)|(?:password |code )?protected)`,
    `^(?:${chineseBefore}密码|密码(?:不能)?${chineseAfter})$`,
  ),
  shareExpired: pattern(
    `${lead}${share}(?: validity(?: period)?)?${filler}(?<! not| not been) expired`,
    `${lead}expired ${share}`,
    `${lead}${chineseShare}(?:过期|到期|超过有效期)`,
  ),
  /** The share is "no longer valid", which may mean expired or revoked, or the clause is only "expired". */
  shareLapsed: pattern(
    `${lead}(?:${share}${filler} (?:no longer (?:valid|available|active)|valid until|ended)|expired$)`,
    `${lead}${chineseShare}失效`,
    '^已(?:过期|失效)$',
  ),
  shareAbsent: absence(share, chineseShare),
  recordAbsent: absence(record, '(?:漏洞|利用链)(?:详情)?已?被?'),
  /** A reason that no code would cure: something has expired or is missing, or the share has some other problem. */
  otherReason: pattern(
    '^(?!.*(?:token|令牌)).*(?:expired|deleted|not found|not exist|过期|删除|不存在)',
    `${lead}(?:${share}\\b|分享|链接)(?!.*(?:denied|forbid|access|auth|private|verif|lock|权|验证|私密|加密))`,
  ),
  signIn:
    /\b(?:sign|log)(?:g?ed)? ?in\b|jwt|bearer|session|full authentication|authentication credentials|登录|身份认证/,
  /** A refusal that gives no reason. */
  denied:
    /^(?:error|fail(?:ed|ure)?|失败)$|denied|forbidden|unauthori[sz]ed|no permission|无权|没有权限|拒绝访问/,
  notFound: /^not found$/,
  unpaid: /purchase|payment|购买/,
  /**
   * Infrastructure such as routes, API keys, firewalls and databases. A response about these is not about the share.
   */
  infrastructure: pattern(
    `\\b${anyOf(`
      routes? static\\sresource no\\s(?:handler|endpoint|mapping) cannot\\s(?:get|post|read|invoke) upstream
      backend gateway (?:api|app|subscription)\\s?key missing\\sauthentication\\stoken explicit\\sdeny
      signature certificate ip country region firewall waf csrf cors origin host quota bucket
      sql\\w* jdbc redis database relation table column connection mount null\\spointer undefined`)}\\b`,
    '路由|网关|防火墙|白名单|黑名单|数据库|签名|接口不存在',
  ),
  token: /token|jwt|bearer|session|(sign|log)(g?ed)? ?in\b|令牌|登录/,
};

/**
 * Splits error codes and a message into clauses of plain words, so that `SHARE_EXPIRED` and `shareExpired` read
 * alike. The given ids, and words with digits, are dropped: "Share a1b2 expired" becomes "share expired".
 */
function clausesOf(texts: (string | null)[], ids: string[]): string[] {
  const withoutId = (word: string): string => (ids.includes(word) || /\d/.test(word) ? '' : word);
  return texts
    .flatMap((text) => text?.slice(0, 1000).split(/[:.,;!](?:\s|$)|[：。，；！\n]/) ?? [])
    .map((clause) =>
      clause
        .replace(/(?<![\w-])[a-z\d-]+(?![\w-])/gi, withoutId)
        .replace(/['’]/g, '')
        .replace(/([a-z])([A-Z])/g, '$1 $2')
        .replace(/[^\p{L}]+/gu, ' ')
        .trim()
        .toLowerCase(),
    );
}

/** Returns a test of whether any clause of these texts matches a pattern. */
export function clauseMatcher(
  texts: (string | null)[],
  ids: string[] = [],
): (pattern: RegExp) => boolean {
  const clauses = clausesOf(texts, ids);
  return (wanted) => clauses.some((clause) => wanted.test(clause));
}
