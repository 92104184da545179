import type { summary as english } from '../en/summary.ts';
import { digits } from '../formats.ts';

export const summary: typeof english = {
  area: 'summary',
  kind: '安全评估摘要',
  byCategory: '按类别统计',
  noCategory: '未注明',
  otherCategories: (count) => `其他 ${digits(count)} 个类别`,
  chainMeans: '利用链是先后利用多个漏洞完成的一次攻击。',
  owaspEntry: '条目',
  untested: '未列出的条目在此没有漏洞，但这不代表它经过了测试。',
  record: '来源与完整性',
};
