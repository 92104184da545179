import { rewritten } from '../json/rewrite.ts';
import { visibleText } from '../text/controls.ts';
import type { Contents } from './contents.ts';
import { coverParts, countParts, recordParts } from './front-parts.ts';
import type { Part } from './parts.ts';
import { plainText } from './plain-text.ts';
import { planParts } from './plan-parts.ts';
import type { Section } from './sections.ts';
import { categoryParts, chainListParts, checklistParts, owaspParts } from './summary-parts.ts';

/** A title or a category may hold line breaks, with which it could pass for the summary's own lines. */
const withOneLineEach = (parts: Part[]): Part[] =>
  rewritten(parts, (leaf) => (typeof leaf === 'string' ? leaf.split(/\r?\n/).join(' ') : leaf));

/** What a manager reads. It stands alone, and opens the full report. */
export function* summarySections(contents: Contents): Generator<Section> {
  const section = (kind: Section['kind'], partsOf: (contents: Contents) => Part[]): Section => ({
    kind,
    parts: () => withOneLineEach(partsOf(contents)),
  });
  yield section('cover', coverParts);
  yield section('summary', countParts);
  for (const partsOf of [
    planParts,
    categoryParts,
    chainListParts,
    owaspParts,
    checklistParts,
    recordParts,
  ])
    yield section('front', partsOf);
}

/** For a mail or a chat. */
export function summaryText(contents: Contents): string {
  const texts = [...summarySections(contents)].map(({ parts }) =>
    plainText(parts(), contents.messages),
  );
  return visibleText(`${texts.filter(Boolean).join('\n\n')}\n`);
}
