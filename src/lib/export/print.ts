import { tallyOf, type Tally } from './completeness.ts';
import { contentsOf } from './contents.ts';
import { nodeOf } from './element.ts';
import type { ExportOptions } from './options.ts';
import { pacer } from './pace.ts';
import { pageOf } from './page.ts';
import type { Snapshot } from './snapshot.ts';

/**
 * Replaces the target's children with the report, which report.css styles. The target changes
 * only once the report is whole, so an abort never leaves half of one to be printed.
 */
export async function mountReport(
  target: HTMLElement,
  snapshot: Snapshot,
  options: ExportOptions,
  signal?: AbortSignal,
): Promise<Tally> {
  const pause = pacer(signal);
  const { ownerDocument } = target;
  const report = ownerDocument.createElement('div');
  report.setAttribute('class', 'report');
  report.setAttribute('lang', options.language);
  const contents = await contentsOf(snapshot, options, pause);
  for (const section of pageOf(contents)) {
    report.appendChild(nodeOf(section, ownerDocument));
    await pause();
  }
  target.replaceChildren(report);
  return tallyOf(contents);
}
