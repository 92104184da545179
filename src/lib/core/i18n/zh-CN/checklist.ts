import type { checklist as english } from '../en/checklist.ts';
import { digits } from '../formats.ts';

export const checklist: typeof english = {
  area: 'checklist',
  title: '我的处理清单',
  note: '备注',
  noteUnder: (status) => `备注（记在你的“${status}”之下）`,
  you: '你',
  someone: '其他人',
  addNote: '添加备注',
  storage: {
    kept: '仅保存在此浏览器中。',
    portal: '由门户保存。你的团队可能会看到标记和备注。',
    frameGone: '打开此标签页的页面已关闭，因此关闭此标签页后，在这里所做的修改不会被保留。',
    blocked: '浏览器存储已被禁用或已满，关闭此标签页后修改不会被保留。',
    unreadable:
      '已保存的清单已损坏或来自更新的版本。它将保持原样，因此关闭此标签页后修改不会被保留。',
  },
  unfiled: (count) => `有 ${digits(count)} 个标记尚未存入文件。`,
  saveNow: '立即保存',
  clear: '清空处理清单',
  confirmClear: '删除全部标记和备注',
  cleared: '处理清单已清空。',
  undo: '撤销',
  undone: '已撤销更改。',
  copyLink: '复制进度链接',
  save: '保存为文件',
  open: '打开清单文件',
  reply: '回复',
  copyReply: '复制回复',
  strays: (count) => `另保留了 ${digits(count)} 个标记，其对应的漏洞已不在此报告中，或已有变化。`,
};
