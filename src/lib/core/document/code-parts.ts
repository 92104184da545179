// A finding's code with each listing once, and the steps of its flow under the listing that holds them.
import type { Messages } from '../i18n/tables.ts';
import { placeText, type Snippet } from '../model/finding.ts';
import type { FlowBlock, NumberedStep } from '../listings/flow-listings.ts';
import { lineAt } from '../listings/listings.ts';
import { plainPath } from '../text/paths.ts';
import { snippetParts } from './evidence-parts.ts';
import { caption, code, joined, literal, plain, strong, type Part } from './parts.ts';
import type { FirstSeen } from './repeats.ts';

export function listingParts(
  listing: Snippet,
  { report }: Messages,
  seen?: FirstSeen,
  steps: NumberedStep[] = [],
): Part[] {
  const header = listing.header ?? listing.file;
  const parts = snippetParts([{ ...listing, header }], steps);
  const first = seen?.(parts);
  if (!first) return parts;
  const [title] = parts;
  const name = title?.type === 'paragraph' ? title.children : [report.listing];
  return [caption(...name, report.labelled('', report.sameAs), first)];
}

function stepParts(step: NumberedStep, listing: Snippet | null, messages: Messages): Part[] {
  const { record, report } = messages;
  const { number, role, file, method, message } = step;
  const isNamed = `/${plainPath(listing?.file ?? '')}`.endsWith(`/${plainPath(file ?? '')}`);
  const place = listing && isNamed ? report.lineNumber(step.line ?? 0) : placeText(step);
  const isBrief = message !== null && message.length < 80 && !message.includes('\n');
  const spans = [
    strong(`${number}. ${record.roles[role]}`),
    !place ? null : listing && isNamed ? place : literal(place),
    method === null ? null : literal(method),
    isBrief ? message : null,
  ];
  const isListed = [listing ?? [], step.listings]
    .flat()
    .some((each) => lineAt(step, [each])?.includes(step.code?.trim() ?? ''));
  return [
    { type: 'paragraph', tone: 'step', children: joined(spans, ' · ') },
    ...plain(isBrief ? null : message),
    ...code(isListed ? null : step.code),
  ];
}

export function flowBlockParts(blocks: FlowBlock[], messages: Messages, seen?: FirstSeen): Part[] {
  return blocks.flatMap(({ listing, steps }) => [
    ...(listing ? listingParts(listing, messages, seen, steps) : []),
    ...steps.flatMap((step) => stepParts(step, listing, messages)),
  ]);
}
