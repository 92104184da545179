import type { prompt as english } from '../en/prompt.ts';

export const prompt: typeof english = {
  area: 'prompt',
  title: '此报告受提取码保护',
  hint: '请输入随链接一起收到的提取码，也可以粘贴整条消息。',
  label: '提取码',
  show: '显示',
  hide: '隐藏',
  submit: '打开报告',
  checking: '正在验证…',
  empty: '请先输入提取码。',
  wrong: '提取码不正确。请核对后重试，注意区分大小写。',
  outdated: '提取码未被接受，分享者可能已将其更改。',
  unchecked: (title, advice) => `${title}。${advice}`,
  sendExact: '按输入的原样发送',
  maybe: '此报告可能需要提取码',
  maybeHint:
    '服务端拒绝了请求，但未说明是否需要提取码。如果随链接收到了提取码，请输入，也可以粘贴整条消息。',
  offered: '输入提取码',
  unexplained: '请求未被接受，可能是提取码有误。请核对，注意区分大小写。',
  picked: '从链接或消息中取得的这个提取码未被接受，请对照原文核对。',
  which: '无法确定消息中哪个是提取码。请选择一个，或自行输入。',
};
