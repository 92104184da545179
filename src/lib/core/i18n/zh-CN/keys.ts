import type { keys as english } from '../en/keys.ts';

export const keys: typeof english = {
  area: 'keys',
  title: '键盘快捷键',
  actions: {
    j: '下一个漏洞',
    k: '上一个漏洞',
    x: '选择当前行',
    a: '转到所选漏洞的操作',
    '/': '搜索',
    '?': '显示快捷键',
  },
  enabled: '启用键盘快捷键',
  close: '关闭',
};
