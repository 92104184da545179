import type { overview as english } from '../en/overview.ts';
import { digits } from '../formats.ts';

export const overview: typeof english = {
  area: 'overview',
  planning: '正在读取利用链…',
  plan: (fixes, broken, chains) =>
    `修复以下 ${fixes} 个漏洞，可阻断 ${digits(chains)} 条利用链中的 ${digits(broken)} 条。`,
  breaksAlone: (count) => (count === 0 ? '需与其他修复配合' : `单独修复可阻断 ${digits(count)} 条`),
  derivedBriefly: '由利用链的结构推导得出。',
  noPlan: '从利用链的结构看不出少量修复即可阻断的方案。请从最严重的漏洞开始。',
  chainsLacking: (count, total) => `${digits(total)} 条利用链中有 ${digits(count)} 条尚未加载。`,
  loadChains: '加载利用链',
  notInShare: (id) => `漏洞 ${id}（此分享未列出）`,
  notLoaded: (id) => `漏洞 ${id}（未能加载）`,
  aboutShare: '关于此分享',
  haveCode: '输入提取码',
  coversSome: (count) => `有 ${digits(count)} 个漏洞只搜索了摘要。`,
  coversAll: '搜索范围为全文。',
  loadAll: '加载全部详情',
  detailsFailed: (count) => `有 ${digits(count)} 个漏洞的详情未能加载。`,
  pages: '漏洞分页',
  page: (number, pages) => `第 ${digits(number)} 页，共 ${digits(pages)} 页`,
  previousPage: '上一页',
  nextPage: '下一页',
};
