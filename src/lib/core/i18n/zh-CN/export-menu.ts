import type { exportMessages as english } from '../en/export-menu.ts';
import { digits } from '../formats.ts';

export const exportMessages: typeof english = {
  area: 'exportMessages',
  title: '导出',
  scope: '导出范围',
  whole: (count) => `整个分享（${digits(count)}）`,
  filtered: (count) => `当前筛选结果（${digits(count)}）`,
  choices: {
    csv: { name: 'CSV', hint: '每个漏洞一行，含你的处理清单' },
    sarif: { name: 'SARIF', hint: '供代码扫描工具导入' },
    markdown: { name: 'Markdown', hint: '文本形式的完整报告' },
    json: { name: 'JSON', hint: '证据快照，始终包含整个分享' },
    html: { name: 'HTML', hint: '可离线打开的单个文件' },
    print: { name: '打印', hint: '打印到纸张，或另存为 PDF' },
  },
  written: (name) => `${name} 已生成。`,
  printed: '报告已可打印。',
  noteDigest: '请妥善记下此摘要值，以便日后核对文件：',
  retry: '重试未获取的部分',
  failed: '导出失败。请检查网络后重试，或通过筛选分批导出。',
  altered: '此副本与其哈希值不符，因此不能导出。',
  compare: '与快照对比',
  mayBeBlocked: '没有反应？外层页面可能阻止了此操作。',
  newTab: '在新标签页中打开',
  noTab: '此内嵌框架无权打开标签页。请将以下地址复制到新标签页：',
};
