/** The chat app whose built-in browser this is, if any. WeCom's user agent matches WeChat's too. */
export function hostAppOf(userAgent: string): 'weChat' | 'dingTalk' | null {
  if (/MicroMessenger/i.test(userAgent)) return 'weChat';
  return /DingTalk/i.test(userAgent) ? 'dingTalk' : null;
}
