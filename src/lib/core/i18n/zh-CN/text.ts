import type { text as english } from '../en/text.ts';
import { digits } from '../formats.ts';

export const text: typeof english = {
  area: 'text',
  copy: '复制',
  copied: '已复制',
  copyByHand: '此页面无权使用剪贴板。文字已选中，请手动复制。',
  viewPlain: '按纯文本查看',
  viewFormatted: '按格式查看',
  showLines: (count) => (count > 1 ? `显示全部 ${digits(count)} 行` : '显示全部'),
  showLess: '收起',
  table: '表格',
  items: (count) => `${digits(count)} 项`,
  empty: '（空）',
  sectionFailed: '这部分无法显示，其内容见“原始记录”。',
  raw: '原始记录',
  asReceived: '收到的原始响应',
  asListed: '报告列表中的记录',
  indent: '缩进显示响应',
  rawCut: (count) => `只显示前 ${digits(count)} 个字符，复制可得到全部内容。`,
  echoRemoved: '服务端回显了提取码或令牌，已将其移除。',
  showMore: (count) => `显示更多（还有 ${digits(count)} 个）`,
};
