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
  notInShare: (id) => `漏洞 ${id}（此分享未列出）`,
  notLoaded: (id) => `漏洞 ${id}（未能加载）`,
  aboutShare: '关于此分享',
  haveCode: '输入提取码',
  pages: '漏洞分页',
  page: (number, pages) => `第 ${digits(number)} 页，共 ${digits(pages)} 页`,
  previousPage: '上一页',
  nextPage: '下一页',
  codeUnconfirmed: '这是提交提取码后得到的响应，服务端未说明提取码是否正确。',
};
