// The sentences after the headline, on the landing page and in the Summary: what the worst finding could allow, how
// much is proven, and what to do first.
import { findingTitle } from '../i18n/names.ts';
import type { Messages } from '../i18n/tables.ts';
import type { Heading } from '../model/finding.ts';
import { weaknessOf } from '../weakness/kinds.ts';
import type { Figures } from './figures.ts';
import { categoryOf } from './fix-key.ts';
import type { Plan } from './plan.ts';
import { sumOf, worstOpen } from './progress.ts';

type OpeningMessages = Pick<Messages, 'plan' | 'terms' | 'weaknesses'>;

/** What the most harmful finding, `heading`, could allow. It is called the worst only if no other can be worse. */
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
  const wording = isPartial || !worstOpen(progress) ? 'among' : worst;
  return plan.opening.harm(wording, categoryOf(heading) ?? findingTitle(heading, terms), harm);
}

function provenText({ progress, proven }: Figures, { plan }: OpeningMessages): string {
  const t = plan.opening;
  if (!proven) return t.proofUnstated;
  if (proven.count === 0 && !proven.isWhole) return t.proofUnknown;
  return t.proven(proven.count, proven.isWhole, sumOf(progress.all));
}

export function proofTexts(figures: Figures, messages: OpeningMessages): string[] {
  const texts = [provenText(figures, messages)];
  if (figures.withheld > 0) texts.push(messages.plan.opening.withheld(figures.withheld));
  return texts;
}

/** What the worst finding could allow, and how much is proven. */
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

/** A sentence in three pieces, so that the page can link `name`, the first fix, to the finding with this `key`. */
export interface NextStep {
  key: string;
  before: string;
  name: string;
  after: string;
}

/** `isFiltered` says that the plan covers only some of the findings that the headline counts. */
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
