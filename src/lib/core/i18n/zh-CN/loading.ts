import type { loading as english } from '../en/loading.ts';
import { digits } from '../formats.ts';

export const loading: typeof english = {
  area: 'loading',
  background: (done, total) => `正在加载详情：${digits(done)} / ${digits(total)}`,
  loaded: (done, total) => `已加载详情：${digits(done)} / ${digits(total)}`,
  chains: '正在读取利用链…',
  update: '用已加载的详情更新列表',
  loadAll: { finding: '加载全部详情', chain: '加载利用链' },
  coversSome: (count) => `有 ${digits(count)} 个漏洞只搜索了摘要。`,
  viewLacks: (count) => `此视图需要详情，但有 ${digits(count)} 个漏洞的详情尚未加载。`,
  mayChange: '加载完成后，这些结果可能会变化。',
  coversOld: '这些结果可能不含此后加载的详情。',
  coversAll: '搜索范围为全文。',
  failed: {
    finding: (count, causes) => `有 ${digits(count)} 个漏洞的详情未能加载：${causes.join('；')}。`,
    chain: (count, causes) => `有 ${digits(count)} 条利用链未能加载：${causes.join('；')}。`,
  },
  cause: (cause, count) => `${cause}（${digits(count)} 个）`,
  stopped: (cause) => `加载已停止，因为${cause}。`,
  stoppedAfter: (count) => `连续失败 ${count} 次，加载已停止。`,
  counts: (retrieved, withheld, notAsked) =>
    `已获取 ${digits(retrieved)} 个，${withheld > 0 ? `服务端未提供 ${digits(withheld)} 个，` : ''}未请求 ${digits(notAsked)} 个。`,
  limited: (seconds) =>
    `服务端正在限制请求频率，将在 ${seconds < 120 ? `${seconds} 秒` : `${Math.ceil(seconds / 60)} 分钟`}后继续加载。`,
  offline: '网络已断开，恢复后会继续加载。',
  goOn: '使用已加载的内容继续',
  save: '保存已加载的内容',
  enterCode: '输入提取码',
};
