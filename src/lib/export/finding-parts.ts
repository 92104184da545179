import { differingScore } from '../cvss/explain.ts';
import { momentText, type Language } from '../i18n/formats.ts';
import type { ChainMention } from '../model/chain.ts';
import { endpointText, fileText, type Finding, type Heading } from '../model/finding.ts';
import type { Moment } from '../model/moment.ts';
import type { Severity } from '../model/severity.ts';
import { adviceParts, fixParts, flowParts, proofParts, snippetParts } from './evidence-parts.ts';
import type { Words } from './options.ts';
import { otherParts } from './other-parts.ts';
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

export interface Voice {
  words: Words;
  language: Language;
}

export function severityText({ rank, word }: Severity, { terms, report }: Words): string {
  return rank === 'unknown' && word !== null
    ? report.aside(terms.ranks.unknown, word)
    : terms.ranks[rank];
}

export function severitySpan(severity: Severity, words: Words): Span {
  return { type: 'severity', rank: severity.rank, text: severityText(severity, words) };
}

export const titleOf = ({ title }: Heading, { terms }: Words): string =>
  title ?? terms.untitledFinding;

export const cweText = ({ cwes }: Heading): string => cwes.map((cwe) => `CWE-${cwe}`).join(', ');

export const momentParts = (moment: Moment | null, language: Language): Part[] =>
  plain(moment && momentText(moment, language));

/** In the reader's zone, and exactly, so that it can be matched with a log. */
export function instantParts(given: string, language: Language): Part[] {
  const at = Date.parse(given);
  return Number.isNaN(at)
    ? plain(given)
    : [line(momentText({ given, at }, language), ' · ', quiet(given))];
}

export function scoreNote({ vector, score }: Finding, { record }: Words): string | null {
  const differing = vector === null ? null : differingScore(vector, score);
  return differing === null ? null : record.scoreDiffers(differing.toFixed(1));
}

export function verificationText(
  { verification }: Finding,
  { record, report }: Words,
): string | null {
  if (!verification) return null;
  const { word, verified } = verification;
  if (verified === null) return word;
  const verdict = verified ? record.verified : record.unverified;
  return /^(true|false|verified)$/i.test(word) ? verdict : report.aside(verdict, word);
}

export function withheldText(
  { withheld, purchaseStatus }: Heading,
  { record }: Words,
): string | null {
  return withheld ? record.withheldBecause(purchaseStatus ?? '') : null;
}

/** The facts at the head of a finding, with any of the caller's own. */
export function findingFacts(
  finding: Finding,
  { words, language }: Voice,
  ...more: [string, Part[]][]
): Part[] {
  const { terms, record } = words;
  const { score, category, title, location } = finding;
  const file = fileText(finding);
  const note = scoreNote(finding, words);
  const withheld = withheldText(finding, words);
  return [
    ...facts(
      [terms.severity, [line(severitySpan(finding.severity, words))]],
      [record.id, exact(finding.id)],
      [record.category, plain(category === title ? null : category)],
      [record.weakness, plain(cweText(finding))],
      [
        record.score,
        score === null ? [] : [line(String(score), ...(note ? [' · ', quiet(note)] : []))],
      ],
      [record.vector, exact(finding.vector)],
      [record.endpoint, exact(endpointText(finding))],
      [finding.place ? record.file : record.location, exact(file)],
      [record.location, exact(location === file ? null : location)],
      [record.verification, plain(verificationText(finding, words))],
      [terms.language, plain(finding.language)],
      [terms.created, momentParts(finding.createdAt, language)],
      [record.updated, momentParts(finding.updatedAt, language)],
      ...more,
    ),
    ...(withheld ? [notice(withheld)] : []),
  ];
}

/** Everything below the facts, under headings of the given depth. */
export function findingBody(
  finding: Finding,
  words: Words,
  depth: number,
  chainSpan: (mention: ChainMention) => Span,
): Part[] {
  const { terms, record } = words;
  const titled = (title: string, parts: Part[]): Part[] => under(heading(depth, title), parts);
  return [
    ...titled(record.description, prose(finding.description)),
    ...titled(record.impact, prose(finding.impact)),
    ...titled(record.flow, flowParts(finding.flow, words)),
    ...titled(record.evidence, snippetParts(finding.snippets)),
    ...titled(record.proof, proofParts(finding.proof, words)),
    ...titled(record.fix, fixParts(finding.fix, words)),
    ...titled(record.references, adviceParts(finding.references)),
    ...titled(record.partOf, list(finding.chains.map((mention) => [line(chainSpan(mention))]))),
    ...titled(terms.otherDetails, otherParts(finding.other, words)),
  ];
}
