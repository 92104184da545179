import type { plan as english } from '../en/plan.ts';
import { digits } from '../formats.ts';

export const plan: typeof english = {
  area: 'plan',
  clauses: (clauses) => clauses.join('；'),
  atPlaces: (findings, places, isWhole) =>
    `${findings}，位于${isWhole ? '' : '至少'} ${digits(places)} 处`,
  placesUnknown: '位置未知',
  proven: (count, isWhole) => `${isWhole ? '' : '至少 '}${digits(count)} 个已验证`,
  withheld: (count) => `${digits(count)} 个未提供详情`,
  unplaced: (count) => `其中 ${digits(count)} 个没有给出位置。`,
  proofs: {
    verified: '已验证',
    unverified: '未验证',
    withheld: '详情未提供',
    unknown: '验证结果未知',
  },
  verdict: (proof, lent) =>
    `${proof ? `，${proof}` : ''}${lent ? `；可阻断一条${lent}利用链` : ''}。`,
  at: (findings) => [`${findings}，位于 `, '。'],
  nowhere: (findings, isLacking) => `${findings}${isLacking ? '，位置未知' : ''}。`,
  breaks: (count) => `可阻断 ${digits(count)} 条利用链。`,
  sentence: (text) => `${text}。`,
  rest: (equal, rank, others) =>
    equal > 0
      ? `还有 ${digits(equal)} 项${rank}修复${others > 0 ? `，其后另有 ${digits(others)} 项` : ''}。`
      : `还有 ${digits(others)} 项修复。`,
  showMore: '显示更多',
  progress: (done, total) => `已处理 ${digits(done)} 项修复，共 ${digits(total)} 项`,
  nothingLeft: '这里的漏洞均已标记为已修复或已接受，或已被服务端关闭。',
  derived:
    '由推导得出，并非评估结论。同一位置、同一类别的漏洞算作一项修复，但这不能证明一处修改就能全部消除。',
  derivedFromChains: '能否阻断利用链，按其结构判断。',
  findingsLacking: (count) => `有 ${digits(count)} 个漏洞的详情尚未加载，此顺序可能会变化。`,
  chainsLacking: (count, total) =>
    `${digits(total)} 条利用链中有 ${digits(count)} 条尚未加载，如何阻断尚不可知。`,
  unjudged: (count) => `有 ${digits(count)} 条利用链无法判断如何阻断。`,
  filtered: '此计划只涵盖符合筛选条件的漏洞。',
};
