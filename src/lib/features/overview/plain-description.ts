import type { Share } from '$lib/core/model/share.ts';
import { visibleText } from '$lib/core/text/controls.ts';

const maxLength = 400;
/** Emphasis, code, a link, a table, a heading, a URL, or a line that starts a list or a quotation. */
const markdownSyntax = /[*`[|#]|__|:\/\/|^\s*[->]/m;

/**
 * The share's description if it is short and has no markdown, in which case it goes at the top of the page. Any other
 * description is rendered as markdown, below the list.
 */
export function plainDescriptionOf({ description }: Share): string | null {
  const isPlain =
    description && description.length <= maxLength && !markdownSyntax.test(description);
  return isPlain ? visibleText(description) : null;
}
