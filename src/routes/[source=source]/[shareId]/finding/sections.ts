import { record } from '$lib/i18n/en/record.ts';
import { terms } from '$lib/i18n/en/terms.ts';
import type { Finding } from '$lib/model/finding.ts';
import { words } from '$lib/ui/look.svelte.ts';

export type SectionName =
  | 'description'
  | 'impact'
  | 'chains'
  | 'flow'
  | 'evidence'
  | 'proof'
  | 'fix'
  | 'references'
  | 'cvss'
  | 'other';

export interface SectionEntry {
  name: SectionName;
  title: string;
}

/** The sections that a finding has something for, in order. The page and its outline both follow it. */
export function sectionsOf(finding: Finding, inChains: boolean): SectionEntry[] {
  const t = words(record);
  const all: [SectionName, string, unknown][] = [
    ['description', t.description, finding.description],
    ['impact', t.impact, finding.impact],
    ['flow', t.flow, finding.flow.length],
    ['evidence', t.evidence, finding.snippets.length],
    ['proof', t.proof, finding.proof],
    ['fix', t.fix, finding.fix],
    ['references', t.references, finding.references.length],
    ['chains', t.partOf, inChains],
    ['cvss', t.vector, finding.vector],
    ['other', words(terms).otherDetails, Object.keys(finding.other).length],
  ];
  return all.filter(([, , content]) => content).map(([name, title]) => ({ name, title }));
}
