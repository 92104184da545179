import { markedParts } from '$lib/app/list/search.ts';
import { visibleText } from '$lib/core/text/controls.ts';
import type { Attachment } from 'svelte/attachments';

/** Fills an element with a text whose matches are marked. A block for each part would double a row's cost. */
export function marked(text: string, terms: string[]): Attachment {
  return (element) =>
    element.replaceChildren(
      ...markedParts(visibleText(text), terms).map((part, index) =>
        index % 2 ? Object.assign(document.createElement('mark'), { textContent: part }) : part,
      ),
    );
}
