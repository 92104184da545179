import type { SnapshotProblem } from '../../problems/snapshot-problem.ts';
import type { report as english } from '../en/report.ts';
import { digits } from '../formats.ts';
import { reasonText } from '../reasons.ts';
import { causes } from './causes.ts';

function problem(found: SnapshotProblem): string {
  switch (found.kind) {
    case 'empty':
      return '此文件是空的。';
    case 'cut-off':
      return '此副本不完整，内容在结束前被截断。请重新复制或下载。';
    case 'foreign':
      return '此文件不是副本。请选择通过“导出”保存的副本。';
    case 'unreadable':
      return '浏览器无法读取此文件。它可能已被移动，或者是一个文件夹。';
    case 'too-large':
      return `此文件超过了副本的大小上限 ${digits(found.maxBytes / 1e6)} MB。`;
    case 'newer-version':
      return `此副本使用第 ${found.version} 版格式。请用更新版本的查看器打开。`;
    case 'damaged':
      return found.part === null
        ? '此副本已损坏：它不再是有效的 JSON。'
        : `此副本已损坏：“${found.part}”缺失或与保存时不同。`;
  }
}

export const report: typeof english = {
  area: 'report',
  kind: '安全评估报告',
  labelled: (label, value) => `${label}：${value}`,
  aside: (text, aside) => `${text}（${aside}）`,
  list: (items) => items.join('、'),
  sentence: (text) => `${text}。`,
  sentences: (sentences) => sentences.join(''),
  source: '来源',
  service: '服务地址',
  shareId: '报告编号',
  retrievedAt: '获取时间',
  savedAt: '导出时间',
  viewer: '生成工具',
  filter: '筛选条件',
  noFilter: '无：包含整个报告',
  filtered: (description, matching, listed) =>
    `${description}（已列出的 ${digits(listed)} 个漏洞中的 ${digits(matching)} 个）`,
  noMatch: '已列出的漏洞中没有符合筛选条件的。',
  onlyChains: '此报告列出了利用链，但没有单独列出漏洞。',
  completeness: '完整性',
  retrieved: (retrieved, total) => `漏洞：共 ${digits(total)} 个，已获取 ${digits(retrieved)} 个。`,
  chainsRetrieved: (retrieved, total) =>
    `利用链：共 ${digits(total)} 条，已获取 ${digits(retrieved)} 条。`,
  withheldCount: (count) => `有 ${digits(count)} 个漏洞未附详情。`,
  listedOf: (listed, total) =>
    `服务端共有 ${digits(total)} 个漏洞，只列出了 ${digits(listed)} 个。`,
  echoesRemoved: (count) => `已从 ${digits(count)} 个响应中移除回显的提取码或令牌。`,
  masked: '密码和看似随机的值已脱敏，但其他敏感信息可能仍然存在。副本中保留了原始值。',
  notRetrieved: '未获取',
  missingNamed: (names) => `未获取：${names}。`,
  andMore: (count) => `另有 ${digits(count)} 个`,
  missingBecause: (reason) => `未能获取详情：${reason}。此处仅显示报告列表中的信息。`,
  reason: (reason) => reasonText(reason, causes),
  details: '详情',
  states: { whole: '已获取', withheld: '未附详情', missing: '未获取' },
  unwritable: '此记录无法排版，因此按收到时的原样显示。',
  contents: '目录',
  total: '合计',
  finding: '漏洞',
  chain: '利用链',
  share: '报告',
  link: '链接',
  line: '行号',
  about: '关于此报告',
  checklist: '读者的处理清单',
  checklistSource: '处理清单由读者自行填写，不属于评估结果。',
  status: '处理状态',
  shortStatus: '处理状态',
  note: '处理备注',
  notInReport: '不在本报告中',
  ruleHelp: (name) => `安全评估报告的问题：${name}。每条结果都附有各自的描述和修复建议。`,
  noFile: '此漏洞没有指明文件。',
  inputs: '前置步骤',
  scoreNote: 'CVSS 说明',
  emptyValue: '（空）',
  columns: { verification: 'PoC 结果', share: '分享', shareId: '分享编号', about: '关于此分享' },
  continued: (column, part) => `${column}（第 ${part} 部分）`,
  problem,
  notAskedCount: (count, reason) => `其中 ${digits(count)} 个${reason}。`,
  at: (name, place) => `${name}，位于 ${place}`,
  place: '位置',
  lineNumber: (line) => `第 ${line} 行`,
  listing: '代码',
  sameAs: '同 ',
  graph: '利用链步骤图',
  codeScanning: {
    incomplete: '此文件注明了本次运行不完整，GitHub 代码扫描可能会拒收这样的运行。',
    closedApart: (count) => `结果中不含服务已关闭的 ${digits(count)} 个漏洞。`,
    keepsOnly: (limit) =>
      `GitHub 代码扫描只保留一次上传中最严重的 ${digits(limit)} 条结果。请通过筛选分批导出。`,
    tooMany: (limit) => `GitHub 代码扫描不接受超过 ${digits(limit)} 条的结果。请通过筛选分批导出。`,
    tooLarge: (megabytes) =>
      `此文件压缩后超过 ${megabytes} MB，GitHub 代码扫描不会接受。请通过筛选分批导出。`,
  },
  stillLoading: '当时仍在加载',
};
