import type { shell as english } from '../en/shell.ts';
import { digits } from '../formats.ts';

export const shell: typeof english = {
  area: 'shell',
  name: '安全报告',

  themes: { light: '切换到浅色主题', dark: '切换到深色主题' },
  signIn: '所有者登录',
  signingIn: '正在连接…',
  aboutSite: '关于本站',
  contact: '联系我们',
  loading: '正在加载…',
  working: '正在处理…',
  progress: (done, total) => `${digits(done)} / ${digits(total)}`,
  cancel: '取消',
  reload: '刷新',
  retry: '重试',
  partMissing: '查看器的部分内容未能加载。请检查网络后重试。',
  partOutdated:
    '查看器的部分内容未能加载，可能是因为它已更新。刷新不会丢失标记，但已过期的报告将无法再次打开。',
  pageFailed: '无法显示此页面',
  noPage: '此地址没有对应的页面',
  checkLink: '请检查链接是否复制完整。',
  openAnother: '打开其他分享',
  prompt: {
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
  },
};
