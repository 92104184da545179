import type { signIn as english } from '../en/sign-in.ts';
import { digits } from '../formats.ts';

export const signIn: typeof english = {
  area: 'signIn',
  signedIn: (name) => (name ? `已登录：${name}` : '已登录'),
  manage: '管理此报告',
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
  sending: {
    title: '发送前请确认',
    checking: '正在以接收者身份读取此报告…',
    access: '访问方式',
    codes: {
      none: '无需提取码，任何拿到链接的人都能阅读。',
      details: '仅凭链接可以看到列表，但漏洞详情被拒绝访问，接收者可能需要提取码才能查看。',
      needed: '接收者需要提取码，请另行发送。',
      likely: '接收者可能需要提取码：没有提取码时服务端拒绝访问，但未说明原因。',
      unlisted: '仅凭链接得不到漏洞列表，接收者可能需要提取码。',
    },
    blocked: (cause) => `不登录时未能打开：${cause}。`,
    codeFailed: (cause) => `不登录时，用你的提取码也未能打开：${cause}。`,
    noExpiry: '服务端未给出日期。',
    withheld: '未附详情',
    withheldOf: (count, listed) =>
      count === 0
        ? `所列 ${digits(listed)} 个漏洞均未标记为不提供详情。`
        : `所列 ${digits(listed)} 个漏洞中，有 ${digits(count)} 个不提供详情。`,
    ownView: '这是你看到的情况。未能读取接收者看到的内容，两者可能不同。',
    fewer: (theirs, yours) =>
      `接收者的列表有 ${digits(theirs)} 个漏洞，你的有 ${digits(yours)} 个。`,
    unknown: '未知。',
    asRecipient: '以接收者身份查看',
    isRecipient: '正在以接收者身份查看：不会发送你的登录凭据。',
    asOwner: '返回自己的视图',
    copy: '复制邀请',
    language: '邀请使用的语言',
    invitation: {
      opening: '有一份安全报告分享给你：',
      expires: (date) => `链接有效期至 ${date}。`,
      code: '提取码将另行发送。',
      maybeCode: '如果需要提取码，将另行发送。',
    },
  },
};
