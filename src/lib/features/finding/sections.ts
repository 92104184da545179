import { messages } from '$lib/app/appearance/appearance.svelte.ts';
import type { FieldName, FieldValue, ShownField } from '$lib/core/fields/field.ts';
import { finding as findingMessages } from '$lib/core/i18n/en/finding.ts';
import { record } from '$lib/core/i18n/en/record.ts';
import { weaknesses } from '$lib/core/i18n/en/weaknesses.ts';
import type { Finding } from '$lib/core/model/finding.ts';
import { flowListings, type FlowBlock } from '$lib/core/listings/flow-listings.ts';
import { weaknessOf, type WeaknessKind } from '$lib/core/weakness/kinds.ts';
import type { Siblings } from './siblings.ts';

/** A section of the page: a field of the finding, or something that the viewer derives. */
export interface PageSection {
  name: FieldName | 'same-fix';
  label: string;
  value:
    | Exclude<FieldValue, { type: 'flow' }>
    | { type: 'flow'; blocks: FlowBlock[] }
    | { type: 'siblings'; siblings: Siblings }
    | { type: 'general-fix'; kind: WeaknessKind };
}

/** The order of the sections. A field that is not listed goes just before `other`. */
const order: PageSection['name'][] = [
  'description',
  'impact',
  'proof',
  'screenshots',
  'fix',
  'flow',
  'evidence',
  'same-fix',
  'chains',
  'references',
  'cvss',
  'other',
];

const positionOf = ({ name }: PageSection): number =>
  order.includes(name) ? order.indexOf(name) : order.indexOf('other') - 0.5;

/** The sections up to and including the fix. On a phone, the rest start folded. */
export const isEssential = ({ name }: PageSection): boolean =>
  order.includes(name) && order.indexOf(name) <= order.indexOf('fix');

/**
 * A finding's sections, in order. The viewer's general advice on a fix is added only where the finding has none, so it
 * waits for `isSettled`, which is false until the details have loaded or are known to be withheld.
 */
export function sectionsOf(
  finding: Finding,
  fields: ShownField[],
  siblings: Siblings,
  isSettled: boolean,
): PageSection[] {
  const { blocks, others } = flowListings(finding);
  const sections = fields.flatMap(({ name, label, position, value }): PageSection | [] => {
    if (position !== 'section' && position !== 'appendix') return [];
    if (value.type === 'flow') return { name, label, value: { type: 'flow', blocks } };
    return value.type === 'listings' ? [] : { name, label, value };
  });
  if (others.length > 0)
    sections.push({
      name: 'evidence',
      label: messages(record).fields.evidence,
      value: { type: 'listings', snippets: others },
    });
  if (siblings.others.length + siblings.unknown > 0)
    sections.push({
      name: 'same-fix',
      label: messages(findingMessages).sameFix,
      value: { type: 'siblings', siblings },
    });
  const kind = weaknessOf(finding.cwes);
  if (kind && isSettled && !finding.fix)
    sections.push({
      name: 'fix',
      label: messages(weaknesses).generalFix,
      value: { type: 'general-fix', kind },
    });
  return sections.sort((a, b) => positionOf(a) - positionOf(b));
}
