import '$lib/core/export/formats/html/report.css';
import './print-report.css';
import type { Tally } from '$lib/core/report/completeness.ts';
import type { ExportOptions } from '$lib/core/report/options.ts';
import type { Snapshot } from '$lib/core/snapshot/snapshot.ts';
import { mountReport } from './mount-report.ts';

/**
 * Puts the report in the page, where it stands in for everything else on paper, and opens the print
 * dialog. It stays until `signal` ends it: on a phone, `print` returns before the pages are made.
 */
export async function printReport(
  snapshot: Snapshot,
  options: ExportOptions,
  signal: AbortSignal,
): Promise<Tally> {
  const paper = document.createElement('div');
  paper.id = 'paper';
  const tally = await mountReport(paper, snapshot, options, signal);
  signal.throwIfAborted();
  signal.addEventListener('abort', () => paper.remove());
  document.body.prepend(paper);
  window.print();
  return tally;
}
