// What the landing page and the Summary open with: what was found, what it could allow, what is proven, what to do.
import { findingTitle } from '../i18n/names.ts';
import type { Messages } from '../i18n/tables.ts';
import type { Heading } from '../model/finding.ts';
import { weaknessOf } from '../weakness/kinds.ts';
import type { Figures } from './figures.ts';
import { categoryOf } from './fix-key.ts';
import type { Plan } from './plan.ts';

type OpeningMessages = Pick<Messages, 'plan' | 'terms' | 'weaknesses'>;

/** "120 findings, 10 of them Critical". `isPartial`: the service holds more than it listed. */
export function headlineOf(
  { findings, closed, worst }: Figures,
  isPartial: boolean,
  { plan, terms }: OpeningMessages,
): string {
  const t = plan.opening;
  const found = isPartial ? t.listed(terms.findingCount(findings)) : terms.findingCount(findings);
  if (closed > 0) return t.someClosed(found, closed);
  if (!worst) return found;
  return t.found(found, worst.count < findings ? worst.count : null, terms.ranks[worst.rank]);
}

/** `heading` is that of the figures' most harmful finding. It is called the worst only if none can be worse. */
export function harmText(
  { findings, closed, worst }: Figures,
  heading: Heading | undefined,
  isPartial: boolean,
  { plan, terms, weaknesses }: OpeningMessages,
): string | null {
  const kind = heading && weaknessOf(heading.cwes);
  if (!kind) return null;
  const { harm } = weaknesses.kinds[kind];
  if (findings === 1) return weaknesses.consequence(harm);
  const standing = isPartial || !worst ? 'among' : closed > 0 ? 'worstOpen' : 'worst';
  return plan.opening.harm(standing, categoryOf(heading) ?? findingTitle(heading, terms), harm);
}

export function proofTexts(
  { findings, proven, withheld }: Figures,
  { plan }: OpeningMessages,
): string[] {
  const t = plan.opening;
  const said = !proven
    ? t.proofUnstated
    : proven.count > 0 || proven.isWhole
      ? t.proven(proven.count, proven.isWhole, findings)
      : t.proofUnknown;
  return [said, ...(withheld > 0 ? [t.withheld(withheld)] : [])];
}

/** What the worst could allow, and how much is proven. */
export function meaningText(
  figures: Figures,
  mostHarmful: Heading | undefined,
  isPartial: boolean,
  messages: OpeningMessages,
): string {
  const harm = harmText(figures, mostHarmful, isPartial, messages);
  return messages.plan.opening.sentences([
    ...(harm ? [harm] : []),
    ...proofTexts(figures, messages),
  ]);
}

/** The sentence round the name of the first fix, which the page makes a link. */
export interface NextStep {
  key: string;
  before: string;
  name: string;
  after: string;
}

export function nextStepOf({ fixes }: Plan, { plan, terms }: OpeningMessages): NextStep | null {
  const [fix] = fixes;
  if (!fix) return null;
  const { key, heading } = fix.lead;
  const title = findingTitle(heading, terms);
  const t = plan.opening;
  const { before, after } = heading.withheld ? t.askFirst : t.fixFirst;
  const name = fix.place ? t.placed(title, fix.place) : title;
  return { key, before, name, after: fix.open.length > 1 ? t.sharedBy(fix.open.length) : after };
}
