// Everything that Export can make of a snapshot: a file, a printed report or a text to copy.
import type { TaskContext } from '$lib/app/tasks/task.svelte.ts';
import { contentsOf, type Contents } from '$lib/core/document/contents.ts';
import { fullReport } from '$lib/core/document/full-report.ts';
import type { ExportOptions } from '$lib/core/document/options.ts';
import { summarySections, summaryText } from '$lib/core/document/summary.ts';
import { ticketMarkdown } from '$lib/core/export/formats/markdown/ticket.ts';
import { writeFile, type Format, type WrittenFile } from '$lib/core/export/write-file.ts';
import type { Tally } from '$lib/core/report/tally.ts';
import type { Snapshot } from '$lib/core/snapshot/snapshot.ts';
import { ticketsOf } from '$lib/core/ticket/tickets.ts';
import { download } from '$lib/ui/browser/download.ts';
import { printReport } from './print-report.ts';

export type ExportChoice = Format | 'print' | 'summary' | 'summaryText' | 'tickets' | 'findingText';

/** A downloaded file has a `name`, and a text to copy has a `text`. A printed report has neither. */
export interface Output extends Partial<Omit<WrittenFile, 'blob'>> {
  tally: Tally;
  text?: string;
}

async function ticketsText(
  contents: Contents,
  { yieldToMain }: TaskContext,
  { keepsFinished = false } = {},
): Promise<Omit<Output, 'tally'>> {
  const { tickets, remarks } = ticketsOf(contents, keepsFinished);
  const texts: string[] = [];
  for (const { ticket } of tickets) {
    texts.push(ticketMarkdown(ticket, contents.messages));
    await yieldToMain();
  }
  return { text: texts.join('\n---\n\n'), remarks };
}

/** Downloads the file, opens the print dialog or returns the text, as `choice` requires. */
export async function makeOutput(
  choice: ExportChoice,
  snapshot: Snapshot,
  options: ExportOptions,
  steps: TaskContext,
): Promise<Output> {
  const isSummaryOnly = choice === 'summary' || choice === 'summaryText';
  const isFile =
    !isSummaryOnly && choice !== 'print' && choice !== 'tickets' && choice !== 'findingText';
  if (isFile) {
    const { blob, ...written } = await writeFile(choice, snapshot, options, steps.signal);
    download(blob, written.name);
    return written;
  }
  const contents = await contentsOf(snapshot, { ...options, isSummaryOnly }, steps.yieldToMain);
  const { tally } = contents;
  if (choice === 'tickets') return { tally, ...(await ticketsText(contents, steps)) };
  // A report of one finding gives its ticket even if the finding is closed.
  if (choice === 'findingText')
    return { tally, text: (await ticketsText(contents, steps, { keepsFinished: true })).text };
  if (choice === 'summaryText') return { tally, text: summaryText(contents) };
  const sections = isSummaryOnly ? summarySections(contents) : fullReport(contents);
  await printReport(sections, contents, steps);
  return { tally };
}
