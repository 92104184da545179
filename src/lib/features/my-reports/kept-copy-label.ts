import { formatDate, messages } from '$lib/app/appearance/appearance.svelte.ts';
import type { KeptCopy } from '$lib/app/my-reports/kept-copies.svelte.ts';
import { keeping } from '$lib/core/i18n/en/keeping.ts';
import { momentOf } from '$lib/core/model/moment.ts';

/** When a kept copy was saved, and what it lacks. */
export function keptCopyLabel({ contents }: KeptCopy): string {
  const t = messages(keeping).copy;
  return contents
    ? t.dated(formatDate(momentOf(contents.savedAt)), contents.missing)
    : t.unreadable;
}
