import { visibleText } from '../text/controls.ts';
import type { Contents } from './contents.ts';
import { coverParts, countParts, recordParts } from './front-parts.ts';
import { plainText } from './plain-text.ts';
import { planParts } from './plan-parts.ts';
import type { Section } from './sections.ts';
import { categoryParts, chainListParts, checklistParts, owaspParts } from './summary-parts.ts';

/** What a manager reads. It stands alone, and opens the full report. */
export function* summarySections(contents: Contents): Generator<Section> {
  yield { kind: 'cover', parts: () => coverParts(contents) };
  yield { kind: 'summary', parts: () => countParts(contents) };
  for (const partsOf of [
    planParts,
    categoryParts,
    chainListParts,
    owaspParts,
    checklistParts,
    recordParts,
  ])
    yield { kind: 'front', parts: () => partsOf(contents) };
}

/** For a mail or a chat. */
export function summaryText(contents: Contents): string {
  const texts = [...summarySections(contents)].map(({ parts }) =>
    plainText(parts(), contents.messages),
  );
  return visibleText(`${texts.filter(Boolean).join('\n\n')}\n`);
}
