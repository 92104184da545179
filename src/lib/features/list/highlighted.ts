import { splitAtMatches } from '$lib/app/list/search.ts';
import { visibleText } from '$lib/core/text/controls.ts';
import type { Attachment } from 'svelte/attachments';

/** Limits how many <wbr> elements a hostile path can add to a row. */
const wrappableLengthLimit = 500;
const afterSlash = /(?<=[/\\])/;

function appendWrappable(parent: HTMLElement, path: string): void {
  path.split(afterSlash).forEach((segment, index) => {
    if (index > 0) parent.append(document.createElement('wbr'));
    parent.append(segment);
  });
}

/**
 * Fills an element with text, and wraps the search matches in <mark>. The nodes are built by hand, because an {#each}
 * block for the pieces would double the cost of rendering a row. In a <code> element, the text may wrap after a slash
 * and is excluded from the browser's translation.
 */
export function highlighted(text: string, terms: string[] = []): Attachment<HTMLElement> {
  return (element) => {
    const isCode = element.tagName === 'CODE';
    if (isCode) element.translate = false;
    element.textContent = '';
    splitAtMatches(visibleText(text), terms).forEach((piece, index) => {
      const isMatch = index % 2 === 1;
      const parent = isMatch ? element.appendChild(document.createElement('mark')) : element;
      if (isCode && piece.length < wrappableLengthLimit) appendWrappable(parent, piece);
      else parent.append(piece);
    });
  };
}
