import type { Language } from '../i18n/formats.ts';
import { whereText, type Finding } from '../model/finding.ts';
import { addressSpan } from './evidence-parts.ts';
import { findingBody, findingFacts, instantParts, severityText, titleOf } from './finding-parts.ts';
import { markdownOf } from './markdown-text.ts';
import type { Words } from './options.ts';
import { exact, facts, heading, joined, line, literal, plain } from './parts.ts';

export interface About {
  shortId: string;
  link: string | null;
  shareTitle: string | null;
  receivedAt: string;
}

/** One finding as Markdown for an issue tracker. Its first line serves as the title. */
export function ticketOf(finding: Finding, about: About, words: Words, language: Language): string {
  const { report } = words;
  const where = whereText(finding);
  const title = report.labelled(severityText(finding.severity, words), titleOf(finding, words));
  const shortId = about.shortId === finding.id ? null : about.shortId;
  const parts = [
    heading(2, ...joined([title, where === null ? null : literal(where)], ' · ')),
    ...findingFacts(finding, { words, language }, [words.record.shortId, exact(shortId)]),
    ...findingBody(finding, words, 3, (chain) => chain.title ?? chain.id),
    heading(3, report.source),
    ...facts(
      [report.share, plain(about.shareTitle)],
      [report.link, about.link === null ? [] : [line(addressSpan(about.link))]],
      [report.retrievedAt, instantParts(about.receivedAt, language)],
    ),
  ];
  return `${markdownOf(parts, words)}\n`;
}
