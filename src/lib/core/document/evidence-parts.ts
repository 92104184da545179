// The parts for a finding's flow, code listings, proof of concept and advice.
import { similarityText, pairName, partyName } from '../fields/wording.ts';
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
import { foldableLines } from '../text/foldable-lines.ts';
import { safeAddress } from '../text/links.ts';
import {
  caption,
  code,
  facts,
  joined,
  label,
  line,
  list,
  inlineCode,
  plain,
  prose,
  quiet,
  strong,
  withTitle,
  type Part,
  type Span,
} from './parts.ts';

/** A link if the address is safe to follow, and otherwise the address as code. */
export function addressSpan(address: string, text = address): Span {
  const href = safeAddress(address);
  return href
    ? { type: 'link', href, title: null, image: false, children: [text] }
    : inlineCode(address);
}

/** The flow for the CSV: each step with its column numbers and its own code. Reports use `flowBlockParts`. */
export function flowParts(flow: FlowStep[], { record }: Messages): Part[] {
  const items = flow.map((step) => {
    const place = placeText(step);
    const spans = [
      strong(record.roles[step.role]),
      place ? inlineCode(place) : null,
      step.column === null ? null : quiet(record.columns(step.column, step.endColumn)),
      step.method === null ? null : inlineCode(step.method),
    ];
    const shown = step.listings.length > 0 ? snippetParts(step.listings) : code(step.code);
    return [line(...joined(spans, ' · ')), ...plain(step.message), ...shown];
  });
  return list(items, 1);
}

/** The `//` or `#` that a listing's header may start with. */
const commentMarker = /^(\/\/|#) ?/;
/** How many lines print keeps on each side of a step's line. */
const linesAroundStep = 1;

export function snippetParts(snippets: Snippet[], steps: FlowStep[] = []): Part[] {
  const stepLines = new Set(steps.flatMap(({ line }) => line ?? []));
  return snippets.flatMap((snippet): Part[] => {
    const { header, lines } = snippet;
    const title =
      header === null ? [] : [caption(inlineCode(header.replace(commentMarker, '').trimEnd()))];
    if (lines.length === 0) return title;
    const numbers = lines.some(({ number }) => number !== null)
      ? lines.map(({ number }) => number)
      : undefined;
    const isStepLine = lines.map(({ number }) => number !== null && stepLines.has(number));
    const far = [...foldableLines(isStepLine, linesAroundStep)];
    return [...title, { type: 'code', text: codeOf(snippet), language: null, numbers, far }];
  });
}

function comparisonParts(
  { replies, similarities, reasoning, page }: ComparedResponses,
  { record, report }: Messages,
): Part[] {
  const responses = replies.flatMap(({ who, status, body }) => {
    const statusText = status === null ? null : report.labelled(record.httpStatus, status);
    return [caption(...joined([partyName(who, record), statusText], ' · ')), ...code(body)];
  });
  const similarityItems = similarities.map((pair) => [
    line(report.labelled(pairName(pair.between, record), similarityText(pair, record))),
  ]);
  return [
    ...withTitle(label(record.reasoning), plain(reasoning)),
    ...withTitle(label(record.responses), [...list(similarityItems), ...responses]),
    ...withTitle(label(record.script), prose(page)),
  ];
}

/** The output comes before the script, since a reader first wants to know what happened. */
export function proofParts(proof: Proof, messages: Messages): Part[] {
  const { record } = messages;
  return [
    ...withTitle(label(record.output), code(proof.output)),
    ...(proof.comparison ? comparisonParts(proof.comparison, messages) : []),
    ...withTitle(label(record.script), code(proof.script)),
    ...withTitle(label(record.requestHeaders), code(proof.request?.headers)),
    ...withTitle(label(record.requestBody), code(proof.request?.body)),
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

export function remediationParts(fix: Remediation, { record }: Messages): Part[] {
  return [
    ...prose(fix.text),
    ...withTitle(label(record.principle), plain(fix.principle)),
    ...withTitle(label(record.method), plain(fix.method)),
    ...withTitle(label(record.before), code(fix.before)),
    ...withTitle(label(record.after), code(fix.after)),
    ...plain(fix.explanation),
    ...withTitle(label(record.alternatives), adviceParts(fix.alternatives)),
    ...withTitle(label(record.stopgaps), adviceParts(fix.stopgaps)),
    ...withTitle(label(record.fields.references), adviceParts(fix.references)),
    ...facts([record.otherKeys.confidence, plain(fix.confidence)]),
  ];
}
