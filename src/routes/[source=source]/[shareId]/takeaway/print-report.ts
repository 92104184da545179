import type { Tally } from '$lib/export/completeness.ts';
import type { ExportOptions } from '$lib/export/options.ts';
import { mountReport } from '$lib/export/print.ts';
import '$lib/export/report.css';
import type { Snapshot } from '$lib/export/snapshot.ts';
import './print-report.css';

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
  document.body.append(paper);
  window.print();
  return tally;
}
