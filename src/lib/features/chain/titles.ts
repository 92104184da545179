import { messages } from '$lib/app/appearance/appearance.svelte.ts';
import type { Reporter } from '$lib/app/report/reporter.svelte.ts';
import { record } from '$lib/core/i18n/en/record.ts';
import type { Step } from '$lib/core/model/chain.ts';
import { visibleText } from '$lib/core/text/controls.ts';

/** A step's own title, or else its finding's, or else its number. */
export function stepTitle(step: Step, reporter: Reporter): string {
  const findingTitle =
    step.findingId === null ? null : reporter.rowOf(step.findingId)?.heading.title;
  return visibleText(step.title ?? findingTitle ?? messages(record).step(step.number));
}
