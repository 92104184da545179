import type { SampleShare } from '../samples/types.ts';
import { castOf, chainsOf } from './chains.ts';
import { flawsOf, type Flaw, type Scan } from './flaws.ts';
import { findingOf, scanOf } from './scan.ts';

export const firstFlaws = flawsOf(120);
/** Between the two scans, the command injection's shared sink was fixed and three flaws came in, beside the edits of `edits.ts`. */
export const fixedFlaws = firstFlaws.filter(({ sharedSink }) => sharedSink === 4);
export const newFlaws = flawsOf(3, firstFlaws.length);
export const laterFlaws = [...firstFlaws.filter((flaw) => !fixedFlaws.includes(flaw)), ...newFlaws];

const [first, later] = [scanOf(0), scanOf(1)];
const cast = castOf(firstFlaws);

export function shareOf(flaws: Flaw[], scan: Scan): Omit<SampleShare, 'id' | 'label'> {
  return {
    isServiceForm: true,
    record: {
      projectName: 'heron-freight',
      lang: 'java',
      taskId: scan.taskId,
      createdAt: scan.at,
      expiresAt: '2036-12-31T00:00:00Z',
    },
    // The service's order is neither by severity nor the same in each scan.
    findings: flaws
      .map((flaw) => findingOf(flaw, scan))
      .sort((a, b) => (a.vulId < b.vulId ? -1 : 1)),
    chains: chainsOf(cast, flaws, scan),
  };
}

const chained = shareOf(cast[1] ?? [], first);

export const large: SampleShare = {
  id: 'large',
  label: { en: 'Large report', 'zh-CN': '大型报告' },
  ...shareOf(firstFlaws, first),
};
export const retest: SampleShare = {
  id: 'retest',
  label: { en: 'Its retest', 'zh-CN': '大型报告的复测' },
  isJustScanned: true,
  ...shareOf(laterFlaws, later),
};
export const single: SampleShare = {
  id: 'single',
  label: { en: 'Single finding', 'zh-CN': '单个漏洞' },
  ...shareOf(firstFlaws.slice(0, 1), first),
};
export const chain: SampleShare = {
  id: 'chain',
  label: { en: 'Single chain', 'zh-CN': '单条利用链' },
  ...chained,
  findings: [],
  // One step's finding is not to be had at all.
  unlisted: chained.findings.filter(({ category }) => category !== 'Path Injection'),
};
