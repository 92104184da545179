import type { causes as english } from '../en/causes.ts';

const kinds = {
  'code-required': '服务端要求提供提取码',
  'wrong-code': '服务端拒绝了提取码',
  expired: '报告已过期',
  'not-found': '服务端未找到',
  'sign-in-required': '服务端要求登录',
  refused: '服务端拒绝了请求',
  'service-error': '服务端出错',
  'rate-limited': '服务端正在限制请求频率',
  unreadable: '无法读取响应',
  'too-large': '响应过大',
  offline: '当时处于离线状态',
  unreachable: '无法连接到服务端',
  timeout: '服务端未及时响应',
  cancelled: '请求已取消',
  'bad-id': '其编号无法用于请求',
  'not-saved': '未保存响应',
};

export const causes: typeof english = {
  area: 'causes',
  ofRecord: kinds,
  ofShare: { ...kinds, 'not-found': '服务端已找不到此报告' },
  notAsked: (cause) => `未请求，因为${cause}`,
};
