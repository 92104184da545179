import type { terms as english } from '../en/terms.ts';
import { digits } from '../formats.ts';

export const terms: typeof english = {
  area: 'terms',
  ranks: {
    critical: '严重',
    high: '高危',
    medium: '中危',
    low: '低危',
    info: '信息',
    unknown: '未知',
  },
  statuses: {
    todo: '待处理',
    confirmed: '已确认',
    fixed: '已修复',
    disputed: '有异议',
    accepted: '接受风险',
  },
  stillReported: '已标记修复，但仍被报告',
  serviceStatus: '服务端状态',
  states: {
    open: '未关闭',
    fixed: '已修复',
    'false-positive': '误报',
    accepted: '已接受风险',
    closed: '已关闭',
  },
  closedCounts: (closed) => `服务端状态：${closed.join('、')}。`,
  headline: {
    found: (findings, worstCount, rank) =>
      worstCount === null
        ? `${findings}，等级为${rank}`
        : `${findings}，其中 ${digits(worstCount)} 个为${rank}`,
    listed: (findings) => `已列出 ${findings}`,
    open: (open, all, isPartial) =>
      `${isPartial ? '已列出的 ' : ''}${digits(all)} 个漏洞中 ${digits(open)} 个未关闭`,
    rankOpen: (open, all, rank) => `${digits(all)} 个${rank}漏洞中 ${digits(open)} 个未关闭`,
    inAll: (worstRankText, open, all, isPartial) =>
      `${worstRankText}，${isPartial ? '已列出的' : '全部'} ${digits(all)} 个中 ${digits(open)} 个未关闭`,
  },
  colon: '：',
  untitledShare: '安全报告',
  untitledFinding: '未命名漏洞',
  untitledChain: '利用链',
  findings: '漏洞',
  chains: '利用链',
  findingCount: (count) => `${digits(count)} 个漏洞`,
  severity: '严重程度',
  project: '项目',
  created: '创建时间',
  expires: '到期时间',
  language: '语言',
  version: '受测版本',
  notGiven: '未注明',
  proofs: { verified: '已验证', unverified: '未验证', withheld: '未附详情' },
  otherDetails: '其他信息',
  noFindings: '此报告中没有漏洞',
  showing: (listed, total) => `显示 ${digits(listed)} 个，共 ${digits(total)} 个`,
  partial: '服务端的漏洞多于已列出的数量，因此以下统计并不完整。',
  serviceCounts: (counts) => `服务端的统计：${counts.join('、')}。`,
  notUtf8: '服务端的响应不是 UTF-8 编码。无法读取的字符显示为 �，严重程度也可能因此无法识别。',
  unaskable: '其编号无法用于请求，因此无法获取详情。',
  unlisted: '响应中没有可识别的漏洞列表，但这不代表没有漏洞。',
  doubted: (doubts) => `列表为空，但这不代表没有漏洞。服务端还返回了：${doubts.join('；')}。`,
  moreChains: '未获取详情的漏洞可能还涉及其他利用链。',
};
