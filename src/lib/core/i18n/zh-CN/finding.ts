import type { finding as english } from '../en/finding.ts';
import { digits } from '../formats.ts';

export const finding: typeof english = {
  area: 'finding',
  previous: '上一个',
  next: '下一个',
  position: (number, total) => `第 ${digits(number)} 个，共 ${digits(total)} 个`,
  outside: '不在筛选结果中',
  record: '其他信息和原始记录',
  noVersion: '报告未注明受测版本，你的代码可能与此不同。',
  menu: '处理此漏洞',
  moreAdvice: '更多建议',
  headers: (count) => `⋯ ${digits(count)} 个 HTTP 头 ⋯`,
  headersButton: 'HTTP 头',
  sameFix: '同一项修复',
  others: (count) => `另有 ${digits(count)} 个漏洞的类别和位置与此相同。`,
  probablyOneFix: '一处修改很可能就能全部消除。',
  othersUnknown: (count) => `此类别另有 ${digits(count)} 个漏洞，其位置要加载详情后才能得知。`,
  outline: '本页目录',
  copyLink: '复制链接',
  breaksChain: '按其结构推导，修复此漏洞即可阻断',
  change: '建议的修改',
  baseScore: (version, score) => `CVSS ${version}，基础评分 ${score}`,
  badVector: '这不是完整的 CVSS 向量，因此无法计算评分。',
};
