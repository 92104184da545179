import type { ChecklistProblem, LinkProblem } from '../../problems/checklist-problem.ts';
import type { checklistFile as english } from '../en/checklist-file.ts';
import { digits } from '../formats.ts';

function problem(found: ChecklistProblem): string {
  switch (found.kind) {
    case 'empty':
      return '此文件是空的。';
    case 'foreign':
      return '此文件不是处理清单。请选择通过“保存为文件”得到的文件。';
    case 'snapshot':
      return '此文件是副本，其中没有标记。如需与它对比，请选择“与之前的报告对比”。';
    case 'unreadable':
      return '浏览器无法读取此文件。它可能已被移动，或者是一个文件夹。';
    case 'encoding':
      return '此清单的编码会使文字变成乱码。请以 UTF-8 重新保存。';
    case 'too-large':
      return `此文件超过了清单的大小上限 ${digits(found.maxBytes / 1e6)} MB。`;
    case 'newer-version':
      return `此清单使用第 ${found.version} 版格式。请用更新版本的查看器打开。`;
    case 'damaged':
      return found.part === null
        ? '此清单已损坏或被截断：它不再是有效的 JSON。'
        : `此清单已损坏：“${found.part}”缺失或与保存时不同。`;
  }
}

function linkProblem(found: LinkProblem): string {
  switch (found.kind) {
    case 'cut':
      return '此进度链接在传递途中被截断或改动。请对方重新发送，或改发清单文件。';
    case 'too-long':
      return `此进度链接超过了 ${digits(found.most)} 个字符的上限。请对方改发清单文件。`;
    case 'newer-version':
      return '此进度链接已损坏，或来自更新的版本。请刷新页面后再次打开，或请对方改发清单文件。';
  }
}

export const checklistFile: typeof english = {
  area: 'checklistFile',
  about: '文件包含你的标记和备注，并写明每个已标记漏洞的类别和位置，但不含提取码。',
  writer: '你的名字（可不填）',
  save: '保存清单',
  saved: (name) => `${name} 已生成。`,
  placesLacking: (count) =>
    `有 ${digits(count)} 个已标记漏洞的位置未能加载，之后的报告可能无法识别。`,
  problem,
  unchanged: '未作任何更改。',
  title: '合并处理清单',
  from: (writer, time, count) =>
    `共 ${digits(count)} 个标记，${writer ? `由 ${writer} ` : ''}保存于 ${time}。`,
  otherShare: (id) => `这些标记来自另一个报告（${id}），按类别和位置匹配。`,
  otherProject: (name) => `这些标记属于另一个项目“${name}”。`,
  lacking: (count) => `有 ${digits(count)} 个漏洞的详情未能加载，可能遗漏了匹配。`,
  ownFile: '这是我自己保存的文件',
  reopened: (count) => `有 ${digits(count)} 个曾标记为已修复的漏洞在此仍被报告，将回到待处理。`,
  keptFixed: (count) => `有 ${digits(count)} 个漏洞保持已修复，因为没有迹象表明此次扫描晚于标记。`,
  bothKept: '请选择以哪个状态为准。每条备注都会连同其作者的状态一起保留。',
  kinds: { conflict: '冲突', doubtful: '是同一个漏洞吗？', addition: '将要添加或更新' },
  same: (count) => `有 ${digits(count)} 个标记没有新内容。`,
  unmatched: '在此报告中未找到',
  madeOn: '原标记于',
  choices: { mine: '保留我的', theirs: '采用对方的' },
  answers: { mine: '不沿用', theirs: '沿用' },
  forAll: '全部：',
  apply: (count) => `合并 ${digits(count)} 个标记`,
  nothing: '没有需要更改的内容。',
  close: '关闭',
  merged: (count) => `已合并 ${digits(count)} 个标记。`,
  link: {
    holds: (count, hasNotes) =>
      `链接含 ${digits(count)} 个标记${hasNotes ? '及未经遮盖的备注' : '，不含备注'}。打开它的人可以将其合并到自己的清单。`,
    tooMany: (limit, hasNotes) =>
      `未复制：${hasNotes ? '加上备注后，' : ''}链接将超过 ${digits(limit)} 个字符，会被聊天软件截断。请改发文件。`,
    withNotes: '连同备注一起复制',
    from: (writer, count, hasNotes) =>
      `此链接带有${writer ? ` ${writer} 的` : ''} ${digits(count)} 个标记${hasNotes ? '' : '，不含备注'}。`,
    ownLink: '这些是我自己在另一个浏览器中做的标记',
    problem: linkProblem,
  },
  reply: {
    opening: (share) => `我们对安全报告“${share}”的回复：`,
    about: '关于这个漏洞：',
    label: '你的回复。可以修改或加上问题，再发给向你发送链接的人。',
    outdated: '这是你修改过的文本，不含此后对标记的更改。',
    startAgain: '放弃我的修改',
    open: (count) => `还有 ${digits(count)} 个漏洞待处理。`,
  },
};
