import type { compare as english } from '../en/compare.ts';
import { digits } from '../formats.ts';

export const compare: typeof english = {
  area: 'compare',
  title: '与快照对比',
  hint: '选择之前导出的 JSON 快照，查看此分享现在有何不同。',
  against: (time) => `对比对象：${time} 的快照。`,
  otherShare: (id) => `该快照来自另一个分享（${id}）。`,
  summary: (added, changed, gone) =>
    `新增 ${digits(added)} 个，变化 ${digits(changed)} 个${gone === null ? '' : `，${digits(gone)} 个已不在此分享中`}。`,
  added: '新增',
  changed: '有变化',
  gone: '已不在此分享中',
  goneHint: '分享没有说明原因，所有者也可能只是未将它们列入。',
  unchanged: (count) => `未发现变化（${digits(count)}）`,
  partialNow: '此分享的列表不完整，因此无法判断未列出的漏洞。',
  partialBefore: '快照中的列表不完整，其中一些可能早已存在。',
  unplaced: (count) => `有 ${digits(count)} 个漏洞的位置未能获取，可能遗漏了匹配。`,
  byId: '按编号匹配。',
  byPlace: (id) => `按类别和位置匹配，原编号为 ${id}。`,
  ambiguous: '多个漏洞位于同一位置，配对结果只是推测。',
  summaryOnly: '有一方缺少详情，因此只对比了摘要。',
  nothing: '无',
  more: (count) => `显示更多（还有 ${digits(count)} 个）`,
};
