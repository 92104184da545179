// What follows the headline on the landing page and in the Summary: what the worst could allow, what is proven, what to do.
import { findingTitle } from '../i18n/names.ts';
import type { Messages } from '../i18n/tables.ts';
import type { Heading } from '../model/finding.ts';
import { weaknessOf } from '../weakness/kinds.ts';
import type { Figures } from './figures.ts';
import { categoryOf } from './fix-key.ts';
import type { Plan } from './plan.ts';
import { sumOf, worstOpen } from './progress.ts';

type OpeningMessages = Pick<Messages, 'plan' | 'terms' | 'weaknesses'>;

/** `heading` is that of the figures' most harmful finding. It is called the worst only if none can be worse. */
export function harmText(
  { progress }: Figures,
  heading: Heading | undefined,
  isPartial: boolean,
  { plan, terms, weaknesses }: OpeningMessages,
): string | null {
  const kind = heading && weaknessOf(heading.cwes);
  if (!kind) return null;
  const { harm } = weaknesses.kinds[kind];
  const total = sumOf(progress.all);
  if (total === 1) return weaknesses.consequence(harm);
  const worst = sumOf(progress.open) < total ? 'worstOpen' : 'worst';
  const standing = isPartial || !worstOpen(progress) ? 'among' : worst;
  return plan.opening.harm(standing, categoryOf(heading) ?? findingTitle(heading, terms), harm);
}

export function proofTexts(
  { progress, proven, withheld }: Figures,
  { plan }: OpeningMessages,
): string[] {
  const t = plan.opening;
  const said = !proven
    ? t.proofUnstated
    : proven.count > 0 || proven.isWhole
      ? t.proven(proven.count, proven.isWhole, sumOf(progress.all))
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

/** `isFiltered`: the plan is for a part of what the headline counts. */
export function nextStepOf(
  { fixes }: Plan,
  { plan, terms }: OpeningMessages,
  isFiltered = false,
): NextStep | null {
  const [fix] = fixes;
  if (!fix) return null;
  const { key, heading } = fix.lead;
  const title = findingTitle(heading, terms);
  const t = plan.opening;
  const { verb, after } = heading.withheld ? t.askFirst : t.fixFirst;
  const before = t.nextStep(isFiltered) + verb;
  const name = fix.place ? t.placed(title, fix.place) : title;
  return { key, before, name, after: fix.open.length > 1 ? t.sharedBy(fix.open.length) : after };
}
