import type { home as english } from '../en/home.ts';
import { digits } from '../formats.ts';

export const home: typeof english = {
  area: 'home',
  title: '打开安全报告',
  label: '链接、报告编号或整条消息',
  hint: '可以直接粘贴整条消息，只会从中提取报告编号和提取码。',
  open: '打开',
  problems: {
    empty: '请粘贴你收到的链接。',
    noLink: '这段文字中没有报告链接。链接应包含 /share/ 和编号。',
    otherLink: '这段文字中没有报告链接。如果它被邮件网关或短链接隐藏，请直接打开那个链接。',
    unknownWord: '未找到此编号的报告。如果这是提取码，请连同完整的链接一起粘贴。',
    onlyCode: '这段文字中只有提取码，请连同链接一起粘贴。',
    tooLong: '这段文字超过了 20,000 个字符。请只粘贴链接和提取码。',
  },
  demo: '试用演示',
  demoCode: '提取码',
  demoPortal: '嵌入门户的示例',
  saved: '打开已保存的副本',
  savedHint: '已保存的副本（JSON）只在此浏览器中打开，不会上传。',
  snapshots: {
    choose: '选择已保存的副本',
    orDrop: '或拖放到此处',
    checking: '正在检查文件…',
    oneFile: '一次只能打开一个文件。',
    inFile: (name, problem) => `${name}：${problem}`,
    savedCopy: '已保存的副本',
    savedFrom: (time, service) => `于 ${time} 保存自 ${service}。报告此后可能已有变化。`,
    intact: '哈希值一致。',
    digest: '摘要值：',
    parts: { share: '报告', finding: '漏洞', chain: '利用链', file: '文件自身的信息' },
    mismatch: (parts, more) =>
      `此文件在保存后被改动过。以下内容的哈希值不符：${parts.join('、')}${more > 0 ? `，另有 ${digits(more)} 项` : ''}。`,
  },
};
