/** The chat app whose own browser this is. WeCom names itself as WeChat too. */
export function hostAppOf(userAgent: string): 'weChat' | 'dingTalk' | null {
  if (/MicroMessenger/i.test(userAgent)) return 'weChat';
  return /DingTalk/i.test(userAgent) ? 'dingTalk' : null;
}
