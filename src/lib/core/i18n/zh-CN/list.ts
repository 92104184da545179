import type { list as english } from '../en/list.ts';
import { digits } from '../formats.ts';

export const list: typeof english = {
  area: 'list',
  ungrouped: '未注明',
  endpoints: (count) => `${digits(count)} 个接口`,
  verified: (count) => `${digits(count)} 个已验证`,
  notes: (count) => `${digits(count)} 条备注`,
  closed: (count) => `${digits(count)} 个已被服务端关闭`,
  collapseAll: '全部收起',
  expandAll: '全部展开',
  dropFilter: (name) => `${name}：移除此筛选`,
  ownMarks: '此筛选依据的是本浏览器中的标记。其他人打开此链接时，看到的是他们自己的标记。',
  noMarks:
    '此链接按处理状态筛选，而标记只保存在作出标记的浏览器中。本浏览器没有此分享的标记，因此你看到的结果可能与发送者不同。',
  pages: '漏洞分页',
  page: (number, pages) => `第 ${digits(number)} 页，共 ${digits(pages)} 页`,
  previousPage: '上一页',
  nextPage: '下一页',
};
