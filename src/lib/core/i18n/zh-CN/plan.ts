import type { plan as english } from '../en/plan.ts';
import { digits } from '../formats.ts';

export const plan: typeof english = {
  area: 'plan',
  opening: {
    sentences: (sentences) => sentences.join(''),
    harm: (standing, name, harm) =>
      `${{ worst: '最严重的', worstOpen: '尚未关闭的漏洞中，最严重的', among: '其中' }[standing]}包括“${name}”，这类漏洞可能让攻击者${harm}。`,
    proven: (count, isWhole, total) => {
      if (count === total) return total === 1 ? '该漏洞已验证。' : '全部已验证。';
      if (count === 0) return total === 1 ? '该漏洞未验证。' : '均未验证。';
      return `全部 ${digits(total)} 个中，${isWhole ? '' : '至少'}有 ${digits(count)} 个已验证。`;
    },
    proofUnknown: '没有详情，尚不知道哪些已验证。',
    proofUnstated: '报告未说明哪些已验证。',
    withheld: (count) => `有 ${digits(count)} 个未附详情。`,
    nextStep: (isFiltered) => `${isFiltered ? '在当前筛选范围内，' : ''}建议下一步：`,
    fixFirst: { verb: '修复 ', after: '。' },
    askFirst: { verb: '向发送者索取 ', after: ' 的详情。' },
    sharedBy: (count) => `，有 ${digits(count)} 个漏洞源于此处。`,
    placed: (name, place) => `${name}（${place}）`,
  },
  proofs: {
    verified: '已验证',
    unverified: '未验证',
    withheld: '未附详情',
    unknown: '验证结果未知',
  },
  verdict: (proof, chainSeverity) =>
    `${proof ? `，${proof}` : ''}${chainSeverity ? `；很可能阻断一条${chainSeverity}利用链` : ''}。`,
  at: (findings) => [`${findings}，位于 `, '。'],
  nowhere: (findings, isLacking) => `${findings}${isLacking ? '，位置未知' : ''}。`,
  spread: (findings, files, proven) =>
    `${findings}${files === null ? '' : `，分布在 ${digits(files)} 个文件中`}${proven > 0 ? `，${digits(proven)} 个已验证` : ''}。`,
  startAt: { before: '先从 ', after: ' 入手。' },
  canAllow: (harm) => `这类漏洞可能让攻击者${harm}。`,
  breaks: (count) => `很可能阻断 ${digits(count)} 条利用链。`,
  sentence: (text) => `${text}。`,
  rest: (sameRankCount, rank, otherCount) =>
    sameRankCount > 0
      ? `还有 ${digits(sameRankCount)} 项${rank}修复${otherCount > 0 ? `，其后另有 ${digits(otherCount)} 项` : ''}。`
      : `还有 ${digits(otherCount)} 项修复。`,
  showMore: '显示更多',
  nothingLeft: '这里的漏洞均已标记为已修复或接受风险，或已被服务端关闭。',
  suggested: '建议的顺序',
  derived:
    '此顺序由查看器按严重程度、是否验证和利用链排出。同一位置、同一类别的漏洞算作一项修复，但这不能证明一处修改就能全部消除。',
  derivedFromChains: '能否阻断利用链，按其结构判断。',
  findingsLacking: (count) => `有 ${digits(count)} 个漏洞的详情尚未加载，此顺序可能会变化。`,
  chainsLacking: (count, total) =>
    `${digits(total)} 条利用链中有 ${digits(count)} 条尚未加载，如何阻断尚不可知。`,
  unjudged: (count) => `有 ${digits(count)} 条利用链无法判断如何阻断。`,
  filtered: '此计划只涵盖符合筛选条件的漏洞。',
};
