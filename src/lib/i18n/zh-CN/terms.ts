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
  statuses: { todo: '待处理', fixed: '已修复', disputed: '有异议', accepted: '已接受' },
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
  withheld: '详情未提供',
  otherDetails: '其他信息',
  noFindings: '此分享中没有漏洞',
  showing: (listed, total) => `显示 ${digits(listed)} 个，共 ${digits(total)} 个`,
  partial: '服务端的漏洞多于已列出的数量，因此以下统计并不完整。',
  unlisted: '响应中没有可识别的漏洞列表，但这不代表没有漏洞。',
};
