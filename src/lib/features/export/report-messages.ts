import { messages } from '$lib/app/appearance/appearance.svelte.ts';
import { record } from '$lib/core/i18n/en/record.ts';
import { report } from '$lib/core/i18n/en/report.ts';
import { terms } from '$lib/core/i18n/en/terms.ts';
import type { Messages } from '$lib/core/i18n/tables.ts';

export function reportMessages(): Messages {
  return { terms: messages(terms), record: messages(record), report: messages(report) };
}
