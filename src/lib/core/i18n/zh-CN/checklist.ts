import type { checklist as english } from '../en/checklist.ts';
import { digits } from '../formats.ts';

export const checklist: typeof english = {
  area: 'checklist',
  title: '我的处理清单',
  note: '备注',
  addNote: '添加备注',
  progress: (settled, total) => `已处理 ${digits(settled)} 个，共 ${digits(total)} 个`,
  storage: {
    kept: '仅保存在此浏览器中。',
    blocked: '浏览器存储已被禁用或已满，处理清单不会被保留。离开前请将它保存为文件。',
    unreadable: '已保存的清单已损坏或来自更新的版本。它将保持原样，因此现在的修改不会被保留。',
  },
  clear: '清空处理清单',
  confirmClear: '删除全部标记和备注',
  cleared: '处理清单已清空。',
  undo: '撤销',
  undone: '已撤销更改。',
  save: '保存为文件',
  open: '打开清单文件',
  copyReply: '复制回复',
  strays: (count) => `另保留了 ${digits(count)} 个标记，其对应的漏洞已不在此分享中，或已有变化。`,
};
