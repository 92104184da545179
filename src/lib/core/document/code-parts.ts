// A finding's code with each listing once, and the steps of its flow under the listing that holds them.
import type { Messages } from '../i18n/tables.ts';
import { placeText, type Snippet } from '../model/finding.ts';
import type { FlowBlock, NumberedStep } from '../listings/flow-listings.ts';
import { lineAt } from '../listings/listings.ts';
import { normalisedPath } from '../text/paths.ts';
import { snippetParts } from './evidence-parts.ts';
import { caption, code, joined, inlineCode, plain, strong, type Part, type Span } from './parts.ts';
import type { FirstSeen } from './repeats.ts';

/** A longer message doesn't share its step's line. */
const briefMessageLength = 80;

/** A listing, or only a reference to it if an earlier finding printed the same one. */
export function listingParts(
  listing: Snippet,
  { report }: Messages,
  firstSeen?: FirstSeen,
  steps: NumberedStep[] = [],
): Part[] {
  const header = listing.header ?? listing.file;
  const parts = snippetParts([{ ...listing, header }], steps);
  const first = firstSeen?.(parts);
  if (!first) return parts;
  const [title] = parts;
  const name = title?.type === 'paragraph' ? title.children : [report.listing];
  return [caption(...name, report.labelled('', report.sameAs), first)];
}

/** Under a listing of the step's own file, the line number is enough to say where the step is. */
function placeSpan(step: NumberedStep, listing: Snippet | null, { report }: Messages): Span | null {
  const isInListedFile =
    listing &&
    `/${normalisedPath(listing.file ?? '')}`.endsWith(`/${normalisedPath(step.file ?? '')}`);
  if (isInListedFile) return report.lineNumber(step.line ?? 0);
  const place = placeText(step);
  return place ? inlineCode(place) : null;
}

function stepParts(step: NumberedStep, listing: Snippet | null, messages: Messages): Part[] {
  const { record } = messages;
  const { number, role, method, message } = step;
  const isBrief =
    message !== null && message.length < briefMessageLength && !message.includes('\n');
  const spans = [
    strong(`${number}. ${record.roles[role]}`),
    placeSpan(step, listing, messages),
    method === null ? null : inlineCode(method),
    isBrief ? message : null,
  ];
  const isCodeInListing = [listing ?? [], step.listings]
    .flat()
    .some((each) => lineAt(step, [each])?.includes(step.code?.trim() ?? ''));
  return [
    { type: 'paragraph', tone: 'step', children: joined(spans, ' · ') },
    ...plain(isBrief ? null : message),
    ...code(isCodeInListing ? null : step.code),
  ];
}

export function flowBlockParts(
  blocks: FlowBlock[],
  messages: Messages,
  firstSeen?: FirstSeen,
): Part[] {
  return blocks.flatMap(({ listing, steps }) => [
    ...(listing ? listingParts(listing, messages, firstSeen, steps) : []),
    ...steps.flatMap((step) => stepParts(step, listing, messages)),
  ]);
}
