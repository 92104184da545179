import { formatDate } from '$lib/app/appearance/appearance.svelte.ts';
import type { Mark } from '$lib/core/model/checklist.ts';
import { visibleText } from '$lib/core/text/controls.ts';

/** Who made a mark and when, as far as that is known. */
export function signatureOf({ by, at }: Mark): string {
  const time = at && formatDate({ given: at, at: Date.parse(at) || null });
  return visibleText([by, time].filter(Boolean).join(' · '));
}
