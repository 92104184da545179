import type { selection as english } from '../en/selection.ts';
import { digits } from '../formats.ts';

export const selection: typeof english = {
  area: 'selection',
  tick: (name) => `选择 ${name}`,
  tickGroup: (count, first) => `选择本组 ${digits(count)} 项，首项为 ${first}`,
  all: '全选',
  title: '所选漏洞',
  count: (count) => `已选 ${digits(count)} 个`,
  hidden: (count) => `（${digits(count)} 个被筛选隐藏）`,
  clear: '取消选择',
  markAs: '标记为',
  marked: (count, status) => `已将 ${digits(count)} 个漏洞标记为${status}。`,
  note: '备注',
  export: '导出所选',
  noteLabel: '为每个漏洞添加的备注。原有备注会保留。',
  addNote: '添加备注',
  noted: (count) => `已为 ${digits(count)} 个漏洞添加备注。`,
  copyLink: '复制链接',
  tooLong: (most) =>
    `一个链接最多可包含 ${digits(most)} 个漏洞。如需更多，请筛选列表后复制页面地址。`,
  linked: (count) => `所选的 ${digits(count)} 个`,
  notListed: (count) => `链接中有 ${digits(count)} 个漏洞不在此分享的列表中。`,
};
