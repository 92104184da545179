import { markedParts } from '$lib/app/list/search.ts';
import { visibleText } from '$lib/core/text/controls.ts';
import type { Attachment } from 'svelte/attachments';

/**
 * Fills an element with a text whose matches are marked. A block for each part would double a row's
 * cost. Code may wrap after a slash, and is kept from a browser's translation.
 */
export function marked(text: string, terms: string[] = []): Attachment<HTMLElement> {
  return (element) => {
    const isCode = element.tagName === 'CODE';
    if (isCode) element.translate = false;
    element.textContent = '';
    markedParts(visibleText(text), terms).forEach((part, index) => {
      const parent = index % 2 ? element.appendChild(document.createElement('mark')) : element;
      (isCode && part.length < 500 ? part.split(/(?<=[/\\])/) : [part]).forEach((piece, at) =>
        parent.append(...(at > 0 ? [document.createElement('wbr'), piece] : [piece])),
      );
    });
  };
}
