import type { landing as english } from '../en/landing.ts';
import { digits } from '../formats.ts';

export const landing: typeof english = {
  area: 'landing',
  export: '导出',
  lock: '锁定',
  lockHint: '清除提取码以及用它获取的全部内容',
  emptyAdvice: '服务端为此分享返回的列表为空。这不涉及未被分享的漏洞。',
  someFindings: (count, total) => `${digits(total)} 个漏洞中的 ${digits(count)} 个`,
  bySeverity: '按严重程度筛选',
  unread: (count) => `统计尚不完整：还有 ${digits(count)} 个漏洞未读取。`,
  fixFirst: '优先修复',
  moreChains: (count) => `显示其余 ${digits(count)} 条`,
  search: '搜索',
  searchHint: '名称、编号、文件、接口或正文',
  searching: '正在搜索…',
  sort: '排序',
  sorts: {
    severity: '严重程度',
    score: '评分',
    name: '名称',
    location: '位置',
    listed: '原始顺序',
  },
  group: '分组',
  groups: { category: '类别', file: '文件', endpoint: '接口' },
  none: '不分组',
  ungrouped: '未注明',
  status: '处理状态',
  all: '全部',
  matches: (count, total) =>
    count === total
      ? `共列出 ${digits(total)} 个`
      : `${digits(total)} 个中有 ${digits(count)} 个匹配`,
  noMatch: '没有符合筛选条件的结果，其余漏洞已被筛选隐藏。',
  clearFilters: '清除筛选',
};
