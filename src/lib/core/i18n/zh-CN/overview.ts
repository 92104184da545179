import type { overview as english } from '../en/overview.ts';
import { digits } from '../formats.ts';

export const overview: typeof english = {
  area: 'overview',
  expiresIn: (count, unit) =>
    `此分享将在 ${count} ${{ day: '天', hour: '小时', minute: '分钟' }[unit]}后到期。`,
  passed: '该时间已过。',
  saveCopy: '保存副本',
  readingDetails: '正在读取详情，此顺序可能会变化。',
  noFixes: '这些利用链涉及的漏洞均未加载，因此没有修复计划。',
  moreChains: (count) => `显示其余 ${digits(count)} 条`,
  byCategory: '按类别统计',
  category: '类别',
  total: '合计',
  cell: (count, rank, category) => `${digits(count)} 个：${category}${rank ? `，${rank}` : ''}`,
  moreCategories: (count) => `显示更多（还有 ${digits(count)} 类）`,
  notInShare: (id) => `漏洞 ${id}（此分享未列出）`,
  notLoaded: (id) => `漏洞 ${id}（未能加载）`,
  aboutShare: '关于此分享',
  haveCode: '输入提取码',
  codeUnconfirmed: '这是提交提取码后得到的响应，服务端未说明提取码是否正确。',
};
