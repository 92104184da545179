import { differingScore } from '../cvss/explain.ts';
import { findingWithoutBookkeeping } from '../fields/bookkeeping.ts';
import type { FieldValue } from '../fields/field.ts';
import { fieldsOf } from '../fields/finding-fields.ts';
import { momentText } from '../i18n/formats.ts';
import type { Language } from '../i18n/languages.ts';
import type { Messages } from '../i18n/tables.ts';
import type { ChainMention } from '../model/chain.ts';
import { cweText, type Finding } from '../model/finding.ts';
import { flowListings } from '../listings/flow-listings.ts';
import type { Moment } from '../model/moment.ts';
import type { Severity } from '../model/severity.ts';
import { weaknessOf } from '../weakness/kinds.ts';
import { flowBlockParts, listingParts } from './code-parts.ts';
import {
  adviceParts,
  remediationParts,
  flowParts,
  proofParts,
  snippetParts,
} from './evidence-parts.ts';
import { otherParts, pictureParts } from './other-parts.ts';
import {
  exact,
  facts,
  heading,
  line,
  list,
  notice,
  plain,
  prose,
  quiet,
  withTitle,
  type Part,
  type Span,
} from './parts.ts';
import { withoutRepeatedRuns, Omissions, type FirstSeen } from './repeats.ts';

/** What is needed to write a finding's fields. */
export interface FieldContext {
  messages: Messages;
  language: Language;
  /** Names a chain, for example as a link within the report. The default is the chain's title. */
  chainSpan?: (mention: ChainMention) => Span;
  /** Finds text that an earlier finding printed. If this is not given, every text is printed in full. */
  firstSeen?: FirstSeen;
}

export function severityText({ rank, word }: Severity, { terms, report }: Messages): string {
  return rank === 'unknown' && word !== null
    ? report.aside(terms.ranks.unknown, word)
    : terms.ranks[rank];
}

export function severitySpan(severity: Severity, messages: Messages): Span {
  return { type: 'severity', rank: severity.rank, text: severityText(severity, messages) };
}

export const momentParts = (moment: Moment | null, language: Language): Part[] =>
  plain(moment && momentText(moment, language));

/** A time in the reader's zone, followed by the original timestamp so that it can be matched with a log. */
export function instantParts(given: string, language: Language): Part[] {
  const at = Date.parse(given);
  return Number.isNaN(at)
    ? plain(given)
    : [line(momentText({ given, at }, language), ' · ', quiet(given))];
}

/** Says so if the CVSS vector works out to a different score from the one that the service gave. */
export function scoreNote(
  { vector, score }: Pick<Finding, 'vector' | 'score'>,
  { record }: Messages,
): string | null {
  const differing = vector === null ? null : differingScore(vector, score);
  return differing === null ? null : record.scoreDiffers(differing.toFixed(1));
}

export function fieldParts(value: FieldValue, context: FieldContext): Part[] {
  const { messages, language, chainSpan = ({ id, title }): Span => title ?? id } = context;
  switch (value.type) {
    case 'text':
      return plain(value.text);
    case 'exact':
      return exact(value.text);
    case 'vector':
      return exact(value.vector);
    case 'markdown':
      return prose(value.text);
    case 'word':
      return plain(value.given ? messages.report.aside(value.text, value.given) : value.text);
    case 'moment':
      return momentParts(value.moment, language);
    case 'severity':
      return [line(severitySpan(value.severity, messages))];
    case 'cwes':
      return plain(cweText(value.cwes));
    case 'score': {
      const note = scoreNote(value, messages);
      return [line(String(value.score), ...(note ? [' · ', quiet(note)] : []))];
    }

    case 'flow':
      return flowParts(value.flow, messages);
    case 'listings':
      return snippetParts(value.snippets);
    case 'proof':
      return proofParts(value.proof, messages);
    case 'pictures':
      return value.pictures.flatMap((each) => pictureParts(each, messages));
    case 'fix':
      return remediationParts(value.fix, messages);
    case 'advice':
      return adviceParts(value.items);
    case 'chains':
      return list(value.chains.map((mention) => [line(chainSpan(mention))]));
    case 'tree':
      return otherParts(value.tree, messages);
  }
}

/** Everything below a finding's title: its facts, its notices, then its sections under headings of level `depth`. */
export function findingParts(
  finding: Finding,
  context: FieldContext,
  depth: number,
  moreFacts: [string, Part[]][],
  moreNotices: string[] = [],
): Part[] {
  const { messages, firstSeen } = context;
  const { record, weaknesses } = messages;
  const { blocks, others } = flowListings(finding);
  const omissions = new Omissions(firstSeen);
  const sectionParts = (label: string, value: FieldValue): Part[] => {
    if (value.type === 'flow') return flowBlockParts(blocks, messages, firstSeen);
    if (value.type === 'listings')
      return others.flatMap((listing) => listingParts(listing, messages, firstSeen));
    const parts = fieldParts(value, context);
    // Chains are always named, since "same as…" would be no shorter.
    if (value.type === 'chains') return parts;
    return omissions.omits(label, [line(label), ...parts])
      ? []
      : withoutRepeatedRuns(parts, messages, firstSeen);
  };

  const fieldFacts: [string, Part[]][] = [];
  const notices = [...(finding.withheld ? [record.withheld] : []), ...moreNotices].map(notice);
  let sections: Part[] = [];
  const fields = fieldsOf({ ...findingWithoutBookkeeping(finding), snippets: others }, messages);
  for (const { position, label, value } of fields)
    if (position === 'section')
      sections = sections.concat(withTitle(heading(depth, label), sectionParts(label, value)));
    else if (position !== 'title') fieldFacts.push([label, fieldParts(value, context)]);
  const kind = weaknessOf(finding.cwes);
  // The viewer's general advice for this kind of flaw is shown only if the finding has no fix of its own.
  const general = kind && !finding.fix ? [line(weaknesses.kinds[kind].fix)] : [];
  if (general.length > 0 && !omissions.omits(weaknesses.generalFix, general))
    sections = [...sections, heading(depth, weaknesses.generalFix), ...general];
  return [
    ...(kind && !firstSeen ? [line(weaknesses.consequence(weaknesses.kinds[kind].harm))] : []),
    ...facts(...fieldFacts, ...moreFacts),
    ...notices,
    ...omissions.parts(messages),
    ...sections,
  ];
}
