import type { problems as english } from '../en/problems.ts';
import { digits } from '../formats.ts';

export const problems: typeof english = {
  area: 'problems',
  kinds: {
    'code-required': { title: '需要提取码', advice: '请输入随链接一起收到的提取码。' },
    'wrong-code': { title: '提取码不正确', advice: '请核对后重试。' },
    expired: { title: '此报告已过期', advice: '请向发送者索取新的链接。' },
    'sign-in-required': {
      title: '服务端要求登录',
      advice: '如果这是你的报告，请登录；否则请向所有者申请访问。',
    },
    refused: { title: '服务端拒绝了请求', advice: '请重试。如果仍被拒绝，请告知发送者。' },
    'service-error': { title: '服务端出现故障', advice: '这与是否存在漏洞无关。请稍后重试。' },
    offline: { title: '网络已断开', advice: '网络恢复后会自动加载。' },
    unreachable: {
      title: '无法连接到服务',
      advice: '请检查网络后重试。如果仍然失败，可能是服务已停止，或不允许来自本站的调用。',
    },
    timeout: { title: '服务响应超时', advice: '响应尚未完成，服务端就停止了应答。请重试。' },
    cancelled: { title: '请求已取消', advice: '请重试。' },
    'bad-id': {
      title: '链接无效',
      advice: '其中的编号无法指向报告。请检查链接是否复制完整。',
    },
  },
  notFound: {
    share: { title: '未找到此报告', advice: '请检查链接是否复制完整。报告也可能已被所有者删除。' },
    finding: { title: '未找到此漏洞', advice: '此报告中没有这个漏洞。请返回列表。' },
    chain: { title: '未找到此利用链', advice: '此报告中没有这条利用链。请返回列表。' },
  },
  guesses: {
    gone: { title: '此报告似乎已不可用', advice: '它可能已过期或被撤回。请向发送者索取新的链接。' },
    notFound:
      '服务端未说明找不到的是什么。请检查链接是否复制完整。它可能已被删除，也可能是本站请求的地址有误。',
  },
  outsider: {
    title: '应答并非来自服务本身',
    advice:
      '返回的是网页而不是服务的数据，可能来自防火墙或网关，与报告的状态无关。请重试，或换一个网络。',
  },
  unaskable: {
    title: '无法获取详情',
    advice:
      '此编号无法用于请求：它含有残缺的字符，或含有会被当作路径层级的“.”或“..”。请向报告的所有者索取详情。',
  },
  copyClosed: {
    title: '此副本尚未打开',
    advice: '除非已保留在本机，副本都直接从文件读取。请在首页重新打开该文件。',
  },
  notInCopy: { title: '此副本中没有这项内容', advice: '保存副本时未能获取这些详情。' },
  unreadable: '无法读取响应',
  causes: {
    empty: '服务端返回了空响应。',
    html: '返回的是网页而不是报告，可能被登录页或代理拦截。',
    'not-json': '响应不是 JSON。',
    'cut-off': '响应在结束前被截断。',
    redirect: '服务端返回了重定向，查看器不会跟随。',
    'unknown-shape': '响应是 JSON，但其中没有可识别的内容。',
  },
  unreadableAdvice: '这不代表没有漏洞。请重试，或告知本站的管理员。',
  showReply: '查看响应',
  tooLarge: '响应过大',
  limits: {
    replyBytes: (limit) => `它超过了 ${digits(limit / 1e6)} MB 的上限。请让所有者分批发送。`,
    findings: (limit) => `它列出的漏洞超过了 ${digits(limit)} 个的上限。请让所有者分批发送。`,
    depth: (limit) => `它的嵌套超过了 ${digits(limit)} 层的上限。请告知服务的管理员。`,
  },
  rateLimited: '请求过于频繁',
  tryAfter: (time) =>
    time === null ? '请等待一分钟后重试。' : `服务端要求稍候。请在 ${time} 之后重试。`,
  said: (status, code, message) =>
    `服务端返回 HTTP ${status}${code ? `，错误码 ${code}` : ''}${message ? `：“${message}”` : '。'}`,
  openUncut: '按地址的原样打开',
  enterCode: '输入提取码',
  signIn: '以所有者身份登录',
  contact: '寻求帮助',
  config: {
    title: '查看器配置有误',
    broken: 'config.json 中有错误，因此没有请求报告。请将以下信息转告本站的管理员。',
    unreachable: 'config.json 未能加载，因此没有请求报告。请检查网络后刷新。',
  },
  pageStatus: (status) => `应答为 HTTP ${status}。`,
};
