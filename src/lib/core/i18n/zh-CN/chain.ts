import type { chain as english } from '../en/chain.ts';
import { digits } from '../formats.ts';

export const chain: typeof english = {
  area: 'chain',
  stepCount: (count) => `${digits(count)} 个步骤`,
  moreSteps: (count) => `显示更多步骤（还有 ${digits(count)} 步）`,
  suggested: '仅供参考',
  noFindings: '没有步骤指明对应的漏洞，因此不判断如何阻断此利用链。',
  everyRoute: '位于每条路径上',
  ifFixed: '假设已修复',
  broken: '修复之后，没有路径能造成最终影响。',
  remains: (steps) => `经由第 ${steps.join('、')} 步，仍可造成最终影响。`,
  manyRemain: (count) => `经由 ${digits(count)} 个步骤，仍可造成最终影响。`,
  notInReport: (id) => `漏洞 ${id}（此报告未列出）`,
  notLoaded: (id) => `漏洞 ${id}（未能加载）`,
  cutOff: '已不在路径上',
  graph: '关系图',
  noLinks: '没有可确定的连接，因此没有关系图。',
  oneStep: '只有一个步骤，因此没有关系图。',
  graphLabel: '从入口到最终影响的各个步骤',
  graphKeys: '用方向键在步骤间移动，按 Enter 选中。',
  node: (number, title, note, next) =>
    `第 ${number} 步：${title}${note ? `（${note}）` : ''}。${next.length > 0 ? `通向第 ${next.join('、')} 步。` : '路径到此结束。'}`,
  saveSvg: '保存为 SVG',
};
