import type { signIn as english } from '../en/sign-in.ts';

export const signIn: typeof english = {
  area: 'signIn',
  signedIn: (name) => (name ? `已登录：${name}` : '已登录'),
  manage: '管理此分享',
  signOut: '退出登录',
  dismiss: '关闭',
  problems: {
    unreachable: '无法开始登录：服务端没有返回登录密钥。请稍后重试。',
    missing: '此服务不提供登录：它没有可公开的密钥。',
    malformed: '无法开始登录：服务端的公开密钥格式有误。请告知服务的管理员。',
    secret:
      '服务端返回的是私密密钥，而不是公开密钥。查看器没有使用它。请立即通知管理员更换该密钥。',
    'other-origin': '无法开始登录：服务端密钥指向的登录提供方与本站的 signInOrigin 不一致。',
    'provider-down': '无法连接登录提供方。不登录也可以继续阅读。',
    'no-storage': '登录需要使用存储，但浏览器已对本站禁用。',
    'no-tab': '登录需要单独的标签页，但此内嵌框架无权打开。',
    'token-refused': '服务端未接受你的登录凭据，当前以未登录身份阅读。',
    'no-token': '登录提供方没有返回令牌，当前以未登录身份阅读。',
    'sign-out-unconfirmed': '已在本站退出，但登录提供方没有确认，那边的会话可能仍然有效。',
  },
};
