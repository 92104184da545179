import type { home as english } from '../en/home.ts';

export const home: typeof english = {
  area: 'home',
  title: '打开安全报告',
  label: '链接、分享编号或整条消息',
  hint: '可以直接粘贴整条消息，只会从中提取分享编号和提取码。',
  open: '打开',
  problems: {
    empty: '请粘贴你收到的链接。',
    noLink: '这段文字中没有分享链接。链接应包含 /share/ 和编号。',
    onlyCode: '这段文字中只有提取码，请连同链接一起粘贴。',
    tooLong: '这段文字超过了 20,000 个字符。请只粘贴链接和提取码。',
  },
  demo: '试用演示',
  demoCode: '提取码',
  demoPortal: '嵌入门户的示例',
  saved: '打开已保存的副本',
  savedHint: 'JSON 快照只在此浏览器中打开，不会上传。',
};
