import type { SampleShare } from '../samples/types.ts';
import { flawsForChains, chainsOf } from './chains.ts';
import { flawsOf, type Flaw, type Scan } from './flaws.ts';
import { findingOf, scanOf } from './scan.ts';

export const firstFlaws = flawsOf(120);
/** Between the two scans, the shared sink of the command injections was fixed, and three flaws were added. */
export const fixedFlaws = firstFlaws.filter(({ sharedSink }) => sharedSink === 4);
export const newFlaws = flawsOf(3, firstFlaws.length);
export const laterFlaws = [...firstFlaws.filter((flaw) => !fixedFlaws.includes(flaw)), ...newFlaws];

const firstScan = scanOf(0);
const laterScan = scanOf(1);
const chainFlaws = flawsForChains(firstFlaws);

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
    // Sorted by the random id, because the real service's order is neither by severity nor the same in each scan.
    findings: flaws
      .map((flaw) => findingOf(flaw, scan))
      .sort((a, b) => (a.vulId < b.vulId ? -1 : 1)),
    chains: chainsOf(chainFlaws, flaws, scan),
  };
}

const chained = shareOf(chainFlaws[1] ?? [], firstScan);

export const large: SampleShare = {
  id: 'large',
  label: { en: 'Large report', 'zh-CN': '大型报告' },
  ...shareOf(firstFlaws, firstScan),
};
export const retest: SampleShare = {
  id: 'retest',
  label: { en: 'Its retest', 'zh-CN': '大型报告的复测' },
  isJustScanned: true,
  ...shareOf(laterFlaws, laterScan),
};
export const single: SampleShare = {
  id: 'single',
  label: { en: 'Single finding', 'zh-CN': '单个漏洞' },
  ...shareOf(firstFlaws.slice(0, 1), firstScan),
};
export const chain: SampleShare = {
  id: 'chain',
  label: { en: 'Single chain', 'zh-CN': '单条利用链' },
  ...chained,
  findings: [],
  // One step's finding is left out, to show a step whose finding can't be loaded.
  unlisted: chained.findings.filter(({ category }) => category !== 'Path Injection'),
};
