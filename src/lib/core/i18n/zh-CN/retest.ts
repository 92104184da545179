import type { Basis } from '../../pairing/basis.ts';
import type { retest as english } from '../en/retest.ts';
import { digits } from '../formats.ts';

const aspects = {
  id: '编号',
  title: '标题',
  code: '代码',
  method: '方法',
  file: '文件',
  input: '输入',
  endpoint: '接口',
};
const degrees = { same: '相同', similar: '相似' };

function why({ reasons }: Basis): string {
  const clauses = (['same', 'similar'] as const).flatMap((degree) =>
    reasons?.[degree].length
      ? reasons[degree].map((each) => aspects[each]).join('、') + degrees[degree]
      : [],
  );
  return clauses.join('；') || '无法排除';
}

export const retest: typeof english = {
  area: 'retest',
  title: '复测',
  hint: '将此报告与之前的报告对比：哪些仍然存在，哪些不再报告，哪些是新增的。与多份之前的报告对比时，还会显示哪些再次出现。',
  fromKept: '使用本机保留的副本',
  compareKept: (count) => `与 ${digits(count)} 份本机副本对比`,
  fromFile: '使用副本',
  fileHint: '即通过“导出”中的“副本（JSON）”保存的文件，可以选择多个。',
  fromLink: '使用之前的报告',
  link: '报告链接',
  code: '提取码（如有）',
  compare: '对比',
  add: '添加一份之前的报告',
  another: '换一个对比',
  problems: {
    noLink: '这段文字中没有报告链接。链接中应有 /share/ 及其后的编号。',
    noneTicked: '请先勾选一份副本。',
    sameShare: '这就是当前报告。如需与它的过去对比，请选择副本。',
    needsCode: '之前的报告需要提取码。',
    mayNeedCode: '服务端拒绝了之前的报告。如果链接附有提取码，请输入。',
    wrongCode: '提取码未被接受。请检查，注意区分大小写。',
    failed: '无法完成对比。',
  },
  earlierFailed: '无法读取之前的报告。',
  rereadFailed: '无法重新读取此报告，因此没有进行对比。',
  useLoaded: '用已加载的内容对比',
  stages: { earlier: '正在读取之前的报告', current: '正在重新读取此报告', comparing: '正在对比' },
  older: '较早',
  newer: '较晚',
  origins: { open: '当前报告', file: '副本', kept: '本机副本', link: '链接中的报告' },
  scan: (name, shareId, createdAt, readAt) =>
    `${name}（${shareId}）${createdAt ? `，创建于 ${createdAt}` : ''}，读取于 ${readAt}`,
  fromCopy: (scan, digest) => `${scan}。副本的摘要值为 ${digest}`,
  swapped: '你选择的一方更新，因此将当前报告视为较早的一方。',
  leftOut: (count) => `有 ${digits(count)} 份本机副本所列漏洞与较新的报告相同，未参与比较。`,
  swap: (scans) => (scans > 2 ? '交换最后两份的先后' : '交换先后'),
  outcomes: {
    back: '再次出现',
    present: '仍然存在',
    gone: '不再报告',
    added: '新增',
    unclear: '无法判断',
  },
  claimed: '已标记修复，但仍然存在',
  otherPresent: '其他仍然存在的漏洞',
  unlisted: '不在此不完整的列表中',
  outcome: '结果',
  headline: (back, present, gone, added, unclear) =>
    `${back > 0 ? `${digits(back)} 个再次出现，` : ''}${digits(present)} 个仍然存在，${gone === null ? '' : `${digits(gone)} 个不再报告，`}${digits(added)} 个新增${unclear > 0 ? `，${digits(unclear)} 个无法判断` : ''}`,
  changedCount: (count) =>
    `仍然存在的漏洞中，${digits(count)} 个有变化。行号和编号的变动不算变化。`,
  backHint: '这些漏洞曾在更早的报告中出现，随后不再报告，如今再次出现。',
  firstSeen: '首次发现',
  firstSeenOn: (day, certainty) =>
    `${{ sure: '', likely: '很可能', possible: '可能' }[certainty]}首次发现于 ${day}`,
  goneHint: '报告没有说明原因，所有者也可能只是未将它们列入。',
  unclearHint: '这些漏洞可能仍然存在：较晚一方有漏洞可能与之相同，但缺少详情，或差异过大。',
  caveats: {
    otherProject: (older, newer) => `两者属于不同的项目：“${older}”和“${newer}”。`,
    altered: '参与对比的副本在保存后被改动过。',
    partialNow: '较晚一方的列表不完整，因此无法判断未列出的漏洞。',
    undated: '部分报告没有注明创建时间，因此按读取时间排序。请核对先后顺序。',
    partialBefore: '较早一方的列表不完整，新增的漏洞可能早已存在。',
    lacking: (older, newer) =>
      `较早一方有 ${digits(older)} 个、较晚一方有 ${digits(newer)} 个漏洞缺少详情，可能遗漏了变化或匹配。`,
    chainsLacking: (count) => `有 ${digits(count)} 条利用链未能获取，可能遗漏了变化。`,
    doubtful: (count) => `有 ${digits(count)} 个配对只是推测，均已注明。`,
  },
  match: '匹配',
  sure: '确定',
  doubtful: '匹配存疑',
  why,
  perhaps: (earlier) => `可能原为 ${earlier}`,
  summaryOnly: '只对比了摘要',
  was: (earlier) => `原为 ${earlier}`,
  changed: '有变化',
  earlierId: '原短编号',
  earlierPlace: '原位置',
  earlierSeverity: '原严重程度',
  kind: '类型',
  notes: '本次复测的说明',
  remarks: '说明',
  nothing: '无',
  csv: '导出为 CSV',
  print: '打印复测报告',
  carry: (count) => `沿用 ${digits(count)} 个标记`,
  carryHint: '此浏览器中有之前那个报告的标记。',
};
