import { rewritten } from '../json/rewrite.ts';
import { visibleText } from '../text/controls.ts';
import type { Contents } from './contents.ts';
import { coverParts, overviewParts, provenanceParts } from './front-parts.ts';
import type { Part } from './parts.ts';
import { plainText } from './plain-text.ts';
import { planParts } from './plan-parts.ts';
import type { Section } from './sections.ts';
import { categoryParts, chainListParts, checklistParts, owaspParts } from './summary-parts.ts';

/** A title or a category may hold line breaks, with which it could forge lines of the summary. */
const withOneLineEach = (parts: Part[]): Part[] =>
  rewritten(parts, (leaf) => (typeof leaf === 'string' ? leaf.split(/\r?\n/).join(' ') : leaf));

/** The summary for a manager. It is exported on its own, and also opens the full report. */
export function* summarySections(contents: Contents): Generator<Section> {
  const section = (kind: Section['kind'], partsOf: (contents: Contents) => Part[]): Section => ({
    kind,
    parts: () => withOneLineEach(partsOf(contents)),
  });
  yield section('cover', coverParts);
  yield section('summary', overviewParts);
  for (const partsOf of [
    planParts,
    categoryParts,
    chainListParts,
    owaspParts,
    checklistParts,
    provenanceParts,
  ])
    yield section('front', partsOf);
}

/** The summary as plain text, to paste into a mail or a chat. */
export function summaryText(contents: Contents): string {
  const texts = [...summarySections(contents)].map(({ parts }) =>
    plainText(parts(), contents.messages),
  );
  return visibleText(`${texts.filter(Boolean).join('\n\n')}\n`);
}
