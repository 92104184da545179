import { differingScore } from '../cvss/explain.ts';
import { forReading } from '../fields/bookkeeping.ts';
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
import { adviceParts, fixParts, flowParts, proofParts, snippetParts } from './evidence-parts.ts';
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
  under,
  type Part,
  type Span,
} from './parts.ts';
import { labelledOnce, Omissions, type FirstSeen } from './repeats.ts';

export interface Voice {
  messages: Messages;
  language: Language;
  /** How a chain is named, where that is more than its title. */
  chainSpan?: (mention: ChainMention) => Span;
  /** Without it, nothing is left out as printed before. */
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

/** In the reader's zone, and exactly, so that it can be matched with a log. */
export function instantParts(given: string, language: Language): Part[] {
  const at = Date.parse(given);
  return Number.isNaN(at)
    ? plain(given)
    : [line(momentText({ given, at }, language), ' · ', quiet(given))];
}

export function scoreNote(
  { vector, score }: Pick<Finding, 'vector' | 'score'>,
  { record }: Messages,
): string | null {
  const differing = vector === null ? null : differingScore(vector, score);
  return differing === null ? null : record.scoreDiffers(differing.toFixed(1));
}

export function fieldParts(value: FieldValue, voice: Voice): Part[] {
  const { messages, language, chainSpan = ({ id, title }): Span => title ?? id } = voice;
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
      return fixParts(value.fix, messages);
    case 'advice':
      return adviceParts(value.items);
    case 'chains':
      return list(value.chains.map((mention) => [line(chainSpan(mention))]));
    case 'tree':
      return otherParts(value.tree, messages);
  }
}

/** A finding below its title: the facts, with any of the caller's own, and the sections under headings of a depth. */
export function findingParts(
  finding: Finding,
  voice: Voice,
  depth: number,
  moreFacts: [string, Part[]][],
  moreNotices: string[] = [],
): Part[] {
  const { messages, firstSeen } = voice;
  const { record, weaknesses } = messages;
  const { blocks, others } = flowListings(finding);
  const omissions = new Omissions(firstSeen);
  const sectionParts = (label: string, value: FieldValue): Part[] => {
    if (value.type === 'flow') return flowBlockParts(blocks, messages, firstSeen);
    if (value.type === 'listings')
      return others.flatMap((listing) => listingParts(listing, messages, firstSeen));
    const parts = fieldParts(value, voice);
    // A reference to a chain is no shorter than its name.
    if (value.type === 'chains') return parts;
    return omissions.omits(label, [line(label), ...parts])
      ? []
      : labelledOnce(parts, messages, firstSeen);
  };

  const listed: [string, Part[]][] = [];
  const notices = [...(finding.withheld ? [record.withheld] : []), ...moreNotices].map(notice);
  let sections: Part[] = [];
  for (const { position, label, value } of fieldsOf(
    { ...forReading(finding), snippets: others },
    messages,
  ))
    if (position === 'section')
      sections = sections.concat(under(heading(depth, label), sectionParts(label, value)));
    else if (position !== 'title') listed.push([label, fieldParts(value, voice)]);
  const kind = weaknessOf(finding.cwes);
  const general = kind && !finding.fix ? [line(weaknesses.kinds[kind].fix)] : [];
  if (general.length > 0 && !omissions.omits(weaknesses.generalFix, general))
    sections = [...sections, heading(depth, weaknesses.generalFix), ...general];
  return [
    ...(kind && !firstSeen ? [line(weaknesses.consequence(weaknesses.kinds[kind].harm))] : []),
    ...facts(...listed, ...moreFacts),
    ...notices,
    ...omissions.parts(messages),
    ...sections,
  ];
}
