import { whereText } from '../model/finding.ts';
import type { ChainEntry } from './chain-entries.ts';
import type { Contents, Numbered } from './contents.ts';
import type { Entry } from './entries.ts';
import { severitySpan, titleOf } from './finding-parts.ts';
import type { Words } from './options.ts';
import { joined, literal, quiet, type Span } from './parts.ts';

// Anchors are made of numbers, since an id may hold anything.
export const findingAnchor = (number: number): string => `finding-${number}`;
export const chainAnchor = (number: number): string => `chain-${number}`;

export function findingName({ shortId, finding }: Entry, words: Words): string {
  return words.report.aside(titleOf(finding, words), shortId);
}

export function chainName({ number, chain }: Numbered<ChainEntry>, { terms }: Words): string {
  return `C${number}. ${chain.title ?? terms.untitledChain}`;
}

export function findingJump(entry: Numbered<Entry>, words: Words): Span {
  return { type: 'jump', anchor: findingAnchor(entry.number), text: findingName(entry, words) };
}

export function chainJump(entry: Numbered<ChainEntry>, words: Words): Span {
  return { type: 'jump', anchor: chainAnchor(entry.number), text: chainName(entry, words) };
}

/** Many findings share a title, so one is named with its place. */
export function findingSpans(id: string, { findings, words }: Contents): Span[] {
  const entry = findings.get(id);
  if (!entry) return [literal(id), ' · ', quiet(words.report.notInReport)];
  const where = whereText(entry.finding);
  const severity = severitySpan(entry.finding.severity, words);
  return joined(
    [findingJump(entry, words), severity, where === null ? null : literal(where)],
    ' · ',
  );
}
