import { findingTitle } from '../i18n/names.ts';
import type { Messages } from '../i18n/tables.ts';
import { whereText } from '../model/finding.ts';
import type { ChainEntry, Entry } from '../report/entries.ts';
import { shortened } from '../text/slices.ts';
import type { Contents } from './contents.ts';
import { severitySpan } from './finding-parts.ts';
import { joined, literal, quiet, type Span } from './parts.ts';
import type { Numbered } from './texts.ts';

// Anchors are made of numbers, since an id may hold anything.
export const findingAnchor = (number: number): string => `finding-${number}`;
export const chainAnchor = (number: number): string => `chain-${number}`;

export function findingName({ shortId, finding }: Entry, messages: Messages): string {
  return messages.report.aside(findingTitle(finding, messages.terms), shortId);
}

export function chainName({ id, chain }: ChainEntry, { terms }: Messages): string {
  return chain.title ?? `${terms.untitledChain} ${id}`;
}

type Jump = Extract<Span, { type: 'jump' }>;

export function findingJump(entry: Numbered<Entry>, messages: Messages): Jump {
  return { type: 'jump', anchor: findingAnchor(entry.number), text: findingName(entry, messages) };
}

export function chainJump(entry: Numbered<ChainEntry>, messages: Messages): Jump {
  return { type: 'jump', anchor: chainAnchor(entry.number), text: chainName(entry, messages) };
}

/** A name in the summary is short. Only where the full report follows is it a link, with an id. */
export function inSummary(jump: Jump, withoutId: string, { isSummaryOnly }: Contents): Span {
  return isSummaryOnly ? shortened(withoutId, 120) : { ...jump, text: shortened(jump.text, 120) };
}

/** Many findings share a title, so one is named with its place. */
export function findingSpans(id: string, { findings, messages }: Contents): Span[] {
  const entry = findings.get(id);
  if (!entry) return [literal(id), ' · ', quiet(messages.report.notInReport)];
  const where = whereText(entry.finding);
  const severity = severitySpan(entry.finding.severity, messages);
  return joined(
    [findingJump(entry, messages), severity, where === null ? null : literal(where)],
    ' · ',
  );
}
