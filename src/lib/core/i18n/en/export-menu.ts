import { digits } from '../formats.ts';

/** The export menu. */
export const exportMessages = {
  area: 'exportMessages',
  title: 'Export',
  scope: 'What to export',
  whole: (count: number): string => `The whole share (${digits(count)})`,
  filtered: (count: number): string => `The current filter (${digits(count)})`,
  choices: {
    csv: { name: 'CSV', hint: 'A row for each finding, with your checklist' },
    sarif: { name: 'SARIF', hint: 'For code scanning tools' },
    markdown: { name: 'Markdown', hint: 'The whole report, as text' },
    json: { name: 'JSON', hint: 'An evidence snapshot. Always the whole share' },
    html: { name: 'HTML', hint: 'One file that opens offline' },
    print: { name: 'Print', hint: 'For paper, or to save as PDF' },
  },
  written: (name: string): string => `${name} is ready.`,
  printed: 'The report is ready to print.',
  noteDigest: 'Note this digest somewhere safe, to check the file against later:',
  retry: 'Try the missing ones again',
  failed:
    'The export could not be written. Check your connection and try again, or export a part with a filter.',
  altered: 'This copy does not match its hashes, so it can’t be exported.',
  compare: 'Compare with a snapshot',
  mayBeBlocked: 'Nothing happened? The page around this one may block it.',
  newTab: 'Open in a new tab',
  noTab: 'This frame may not open a tab. Copy this address into one:',
};
