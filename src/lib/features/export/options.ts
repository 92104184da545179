import { linkTo } from '$lib/app/address/links.svelte.ts';
import { appearance, messages } from '$lib/app/appearance/appearance.svelte.ts';
import type { ShareContext } from '$lib/app/context/share.ts';
import { textInLanguage, type Config } from '$lib/core/config/settings.ts';
import type { ExportOptions } from '$lib/core/document/options.ts';
import { plan } from '$lib/core/i18n/en/plan.ts';
import { record } from '$lib/core/i18n/en/record.ts';
import { report } from '$lib/core/i18n/en/report.ts';
import { standards } from '$lib/core/i18n/en/standards.ts';
import { summary } from '$lib/core/i18n/en/summary.ts';
import { terms } from '$lib/core/i18n/en/terms.ts';
import { ticket } from '$lib/core/i18n/en/ticket.ts';
import { weaknesses } from '$lib/core/i18n/en/weaknesses.ts';
import type { Messages } from '$lib/core/i18n/tables.ts';

export const reportMessages = (): Messages => ({
  terms: messages(terms),
  record: messages(record),
  report: messages(report),
  plan: messages(plan),
  summary: messages(summary),
  standards: messages(standards),
  ticket: messages(ticket),
  weaknesses: messages(weaknesses),
});

/** The options for exporting the whole of the open share, in the reader's language. */
export function exportOptions({ visit, checklist }: ShareContext, config: Config): ExportOptions {
  return {
    messages: reportMessages(),
    language: appearance.language,
    marks: checklist.marks,
    notice: textInLanguage(config.notice, appearance.language),
    filter: null,
    isUnmasked: !visit.masksSecrets,
    code: visit.code.accepted,
    linkTo: visit.saved ? undefined : (key) => linkTo('finding', key),
    isAltered: Boolean(visit.savedCopy?.mismatches.length),
  };
}
