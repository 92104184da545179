import type { shell as english } from '../en/shell.ts';
import { digits } from '../formats.ts';

export const shell: typeof english = {
  area: 'shell',
  name: '安全报告',

  themes: { light: '切换到浅色主题', dark: '切换到深色主题' },
  signIn: '所有者登录',
  signingIn: '正在连接…',
  loading: '正在加载…',
  working: '正在处理…',
  progress: (done, total) => `${digits(done)} / ${digits(total)}`,
  cancel: '取消',
  reload: '刷新',
  retry: '重试',
  partMissing: '查看器的部分内容未能加载。请检查网络后重试。',
  pageFailed: '无法显示此页面',
  noPage: '此地址没有对应的页面',
  checkLink: '请检查链接是否复制完整。',
  openAnother: '打开其他分享',
};
