// How one place in a report names a finding or a chain, and links to it.
import { findingTitle } from '../i18n/names.ts';
import type { Messages } from '../i18n/tables.ts';
import { whereText } from '../model/finding.ts';
import type { ChainEntry, FindingEntry } from '../report/entries.ts';
import { shortened } from '../text/slices.ts';
import type { Contents } from './contents.ts';
import { severitySpan } from './finding-parts.ts';
import { joined, inlineCode, quiet, type Span } from './parts.ts';
import type { Numbered } from './texts.ts';

// Anchors are made of numbers, since an id may hold anything.
export const findingAnchor = (number: number): string => `finding-${number}`;
export const chainAnchor = (number: number): string => `chain-${number}`;

export function findingName({ shortId, finding }: FindingEntry, messages: Messages): string {
  return messages.report.aside(findingTitle(finding, messages.terms), shortId);
}

export function chainName({ id, chain }: ChainEntry, { terms }: Messages): string {
  return chain.title ?? `${terms.untitledChain} ${id}`;
}

type Jump = Extract<Span, { type: 'jump' }>;

export function findingJump(entry: Numbered<FindingEntry>, messages: Messages): Jump {
  return { type: 'jump', anchor: findingAnchor(entry.number), text: findingName(entry, messages) };
}

export function chainJump(entry: Numbered<ChainEntry>, messages: Messages): Jump {
  return { type: 'jump', anchor: chainAnchor(entry.number), text: chainName(entry, messages) };
}

const longestSummaryName = 120;

/** A summary that is exported alone holds no id and no link, so there the name is only the title. */
export function nameInSummary(jump: Jump, title: string, { isSummaryOnly }: Contents): Span {
  if (isSummaryOnly) return shortened(title, longestSummaryName);
  return { ...jump, text: shortened(jump.text, longestSummaryName) };
}

/** Many findings share a title, so a reference also gives the finding's severity and place. */
export function findingSpans(id: string, { findings, messages }: Contents): Span[] {
  const entry = findings.get(id);
  if (!entry) return [inlineCode(id), ' · ', quiet(messages.report.notInReport)];
  const where = whereText(entry.finding);
  const severity = severitySpan(entry.finding.severity, messages);
  return joined(
    [findingJump(entry, messages), severity, where === null ? null : inlineCode(where)],
    ' · ',
  );
}
