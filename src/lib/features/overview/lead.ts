import type { Share } from '$lib/core/model/share.ts';
import { visibleText } from '$lib/core/text/controls.ts';

/** A short, plain description leads the page. Any other needs the markdown parser, and comes below the list. */
export function leadOf({ description }: Share): string | null {
  const isPlain =
    description && description.length <= 400 && !/[*`[|#]|__|:\/\/|^\s*[->]/m.test(description);
  return isPlain ? visibleText(description) : null;
}
