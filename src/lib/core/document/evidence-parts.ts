import { likenessText, pairName, partyName } from '../fields/wording.ts';
import type { Messages } from '../i18n/tables.ts';
import {
  placeText,
  type Advice,
  type ComparedResponses,
  type FlowStep,
  type Proof,
  type Remediation,
  type Snippet,
} from '../model/finding.ts';
import { codeOf } from '../listings/listings.ts';
import { farFromMarks } from '../text/far-lines.ts';
import { safeAddress } from '../text/links.ts';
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

/** For a spreadsheet's cell, which keeps each step's columns too. */
export function flowParts(flow: FlowStep[], { record }: Messages): Part[] {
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

export function snippetParts(snippets: Snippet[], steps: FlowStep[] = []): Part[] {
  return snippets.flatMap((snippet): Part[] => {
    const { header, lines } = snippet;
    const text = codeOf(snippet);
    const numbers = lines.some(({ number }) => number !== null)
      ? lines.map(({ number }) => number)
      : undefined;
    const title =
      header === null ? [] : [caption(literal(header.replace(/^(\/\/|#) ?/, '').trimEnd()))];
    const marked = new Set(steps.flatMap(({ line }) => line ?? []));
    const far = [
      ...farFromMarks(
        lines.map(({ number }) => number !== null && marked.has(number)),
        1,
      ),
    ];
    return lines.length > 0
      ? [...title, { type: 'code', text, language: null, numbers, far }]
      : title;
  });
}

function comparisonParts(
  { replies, similarities, reasoning, page }: ComparedResponses,
  { record, report }: Messages,
): Part[] {
  const responses = replies.flatMap(({ who, status, body }) => {
    const answered = status === null ? null : report.labelled(record.httpStatus, status);
    return [caption(...joined([partyName(who, record), answered], ' · ')), ...code(body)];
  });
  const likenesses = similarities.map((pair) => [
    line(report.labelled(pairName(pair.between, record), likenessText(pair, record))),
  ]);
  return [
    ...under(label(record.reasoning), plain(reasoning)),
    ...under(label(record.responses), [...list(likenesses), ...responses]),
    ...under(label(record.script), prose(page)),
  ];
}

/** What happened comes before how it was done. */
export function proofParts(proof: Proof, messages: Messages): Part[] {
  const { record } = messages;
  return [
    ...under(label(record.output), code(proof.output)),
    ...(proof.comparison ? comparisonParts(proof.comparison, messages) : []),
    ...under(label(record.script), code(proof.script)),
    ...under(label(record.requestHeaders), code(proof.request?.headers)),
    ...under(label(record.requestBody), code(proof.request?.body)),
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

export function fixParts(fix: Remediation, { record }: Messages): Part[] {
  return [
    ...prose(fix.text),
    ...under(label(record.principle), plain(fix.principle)),
    ...under(label(record.method), plain(fix.method)),
    ...under(label(record.before), code(fix.before)),
    ...under(label(record.after), code(fix.after)),
    ...plain(fix.explanation),
    ...under(label(record.alternatives), adviceParts(fix.alternatives)),
    ...under(label(record.stopgaps), adviceParts(fix.stopgaps)),
    ...under(label(record.fields.references), adviceParts(fix.references)),
    ...facts([record.otherKeys.confidence, plain(fix.confidence)]),
  ];
}
