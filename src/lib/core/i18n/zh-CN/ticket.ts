import type { ticket as english } from '../en/ticket.ts';
import { digits } from '../formats.ts';

export const ticket: typeof english = {
  area: 'ticket',
  inProject: (title, project) => `${project} 的 ${title}`,
  findings: (id, others) => (others > 0 ? `${id} 及另外 ${digits(others)} 个` : id),
  affected: (count) => `受影响的 ${digits(count)} 个漏洞`,
  oneProof: (id) => `本工单中的证据来自 ${id}。`,
  derived: '它们的类别和位置相同，但这不能证明一处修改就能全部消除。',
  unplaced: (count) => `此类别另有 ${digits(count)} 个漏洞位置未知，受影响的可能不止这些。`,
  borrowedFix: (id) => `评估没有为此漏洞给出修复建议。以下建议来自同一位置的 ${id}。`,
  altered: '本工单来自一份保存后被改动过的副本。请与原件核对。',
  cut: (count) => `为符合工单的长度限制，此处省略了 ${digits(count)} 个字符。其余部分见报告。`,
  finished: (count) =>
    `未包含已修复、已接受或已关闭的 ${digits(count)} 个漏洞。如仍需其工单，请先勾选它们。`,
  count: (count) => `共 ${digits(count)} 张工单，每项修复一张。`,
  manyRows: (most) => `Jira 建议每个文件不超过 ${digits(most)} 行。请通过筛选分批导出。`,
  tooMany: (most) => `一次最多可复制 ${digits(most)} 个漏洞的工单。如需更多，请导出工单 CSV。`,
};
