import { inWords } from '../i18n/formats.ts';
import { safeAddress } from '../markdown/links.ts';
import {
  placeText,
  type Advice,
  type Comparison,
  type Fix,
  type FlowStep,
  type Proof,
  type Snippet,
} from '../model/finding.ts';
import { codeOf } from '../model/listings.ts';
import type { Words } from './options.ts';
import {
  caption,
  code,
  facts,
  joined,
  label,
  line,
  list,
  literal,
  plain,
  prose,
  quiet,
  strong,
  under,
  type Part,
  type Span,
} from './parts.ts';

export function addressSpan(address: string, text = address): Span {
  const href = safeAddress(address);
  return href
    ? { type: 'link', href, title: null, image: false, children: [text] }
    : literal(address);
}

export function flowParts(flow: FlowStep[], { record }: Words): Part[] {
  const items = flow.map((step) => {
    const place = placeText(step);
    const spans = [
      strong(record.roles[step.role]),
      place ? literal(place) : null,
      step.column === null ? null : quiet(record.columns(step.column, step.endColumn)),
      step.method === null ? null : literal(step.method),
    ];
    const shown = step.listings.length > 0 ? snippetParts(step.listings) : code(step.code);
    return [line(...joined(spans, ' · ')), ...plain(step.message), ...shown];
  });
  return list(items, 1);
}

export function snippetParts(snippets: Snippet[]): Part[] {
  return snippets.flatMap((snippet): Part[] => {
    const { header, lines } = snippet;
    const text = codeOf(snippet);
    const numbers = lines.some(({ number }) => number !== null)
      ? lines.map(({ number }) => number)
      : undefined;
    const title =
      header === null ? [] : [caption(literal(header.replace(/^(\/\/|#) ?/, '').trimEnd()))];
    return lines.length > 0 ? [...title, { type: 'code', text, language: null, numbers }] : title;
  });
}

function comparisonParts(
  { replies, similarities, reasoning, page }: Comparison,
  { record, report }: Words,
): Part[] {
  const parties = new Map(Object.entries(record.parties));
  const party = (who: string): string => parties.get(who.toLowerCase()) ?? inWords(who);
  const responses = replies.flatMap(({ who, status, body }) => {
    const answered = status === null ? null : report.labelled(record.httpStatus, status);
    return [caption(...joined([party(who), answered], ' · ')), ...code(body)];
  });
  const likenesses = similarities.map(({ between, similarity, aboveThreshold }) => {
    const [one, other, third] = between.split(/Vs(?=[A-Z])|_vs_/);
    const pair =
      one && other && !third ? record.versus(party(one), party(other)) : inWords(between);
    const figure = String(similarity ?? '–');
    const verdict = aboveThreshold ? record.aboveThreshold : record.belowThreshold;
    return [
      line(report.labelled(pair, aboveThreshold === null ? figure : report.aside(figure, verdict))),
    ];
  });
  return [
    ...under(label(record.responses), responses),
    ...under(label(record.similarity), list(likenesses)),
    ...under(label(record.reasoning), plain(reasoning)),
    ...under(label(record.script), prose(page)),
  ];
}

export function proofParts(proof: Proof | null, words: Words): Part[] {
  if (!proof) return [];
  const { record } = words;
  return [
    ...under(label(record.script), code(proof.script)),
    ...under(label(record.requestHeaders), code(proof.request?.headers)),
    ...under(label(record.requestBody), code(proof.request?.body)),
    ...under(label(record.output), code(proof.output)),
    ...(proof.comparison ? comparisonParts(proof.comparison, words) : []),
  ];
}

export function adviceParts(advice: Advice[]): Part[] {
  const items = advice.map(({ title, description, note, url }) => {
    const lead = joined(
      [title === null ? null : strong(title), note === null ? null : quiet(note)],
      ' · ',
    );
    return [
      ...(lead.length > 0 ? [line(...lead)] : []),
      ...plain(description),
      ...(url === null ? [] : [line(addressSpan(url))]),
    ];
  });
  return list(items);
}

export function fixParts(fix: Fix | null, { record }: Words): Part[] {
  if (!fix) return [];
  return [
    ...prose(fix.text),
    ...under(label(record.principle), plain(fix.principle)),
    ...under(label(record.method), plain(fix.method)),
    ...under(label(record.before), code(fix.before)),
    ...under(label(record.after), code(fix.after)),
    ...plain(fix.explanation),
    ...under(label(record.alternatives), adviceParts(fix.alternatives)),
    ...under(label(record.stopgaps), adviceParts(fix.stopgaps)),
    ...under(label(record.references), adviceParts(fix.references)),
    ...facts([record.confidence, plain(fix.confidence)]),
  ];
}
