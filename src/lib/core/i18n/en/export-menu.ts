import { counted, digits } from '../formats.ts';

/** The export menu. */
export const exportMessages = {
  area: 'exportMessages',
  title: 'Export',
  scope: 'What to export',
  whole: (count: number): string => `The whole report (${digits(count)})`,
  filtered: (count: number): string => `The current filter (${digits(count)})`,
  selected: (count: number): string => `The selection (${digits(count)})`,
  purposes: {
    summary: { name: 'For a manager', hint: 'Counts, the plan and progress, on two pages' },
    pdf: { name: 'PDF', hint: 'The full report, for paper or to save as PDF' },
    spreadsheet: { name: 'Spreadsheet', hint: 'A row for each finding, with your checklist' },
    tickets: { name: 'Tickets', hint: 'One for each fix, to import into Jira or to paste' },
  },
  choices: {
    summary: 'Summary',
    print: 'Print',
    csv: 'CSV',
    tracker: 'Tracker CSV',
    json: 'Saved copy (JSON)',
    html: 'HTML',
    markdown: 'Markdown',
    sarif: 'SARIF',
  },
  hints: {
    json: 'Sensitive: never masked. Always the whole report, for evidence or a retest',
    html: 'The full report, in one file that opens offline',
    markdown: 'The full report, as text',
    sarif: 'For code scanning tools',
  },
  copy: 'Copy',
  oneFinding:
    'Print it or save it as PDF, or copy it as text. A saved copy outlasts the link, and is never masked.',
  otherFormats: 'Other formats',
  copySummary: 'Copy as text',
  copyTickets: 'Copy tickets',
  mask: 'Mask secrets',
  maskOn:
    'Passwords and values that look random, such as cookies, are replaced in what you pass on.',
  maskOff: 'What you copy or export now may hold live sessions and passwords.',
  linkOpens:
    'This report needs no code, so the link or report ID in a file opens all of it, unmasked. The Summary holds neither.',
  linkMayOpen:
    'If this report needs no code, the link or report ID in a file opens all of it, unmasked. The Summary holds neither.',
  sarifOptions: 'SARIF category',
  category: 'Category of the upload',
  categoryHint:
    'An upload closes every alert of its category that it lacks. For a retest, give the earlier report’s category.',
  written: (name: string): string => `${name} is ready.`,
  printed: 'The report is ready to print.',
  noteDigest: 'Note this digest somewhere safe, to check the file against later:',
  holdsNoMarks: (count: number): string => `The copy does not hold your ${counted(count, 'mark')}.`,
  saveMarks: 'Save the checklist too',
  retry: 'Try the missing ones again',
  failed:
    'The export could not be written. Check your connection and try again, or export a part with a filter.',
  altered: 'This copy does not match its hashes, so it can’t be exported or kept.',
  mayBeBlocked: 'Nothing happened? The page around this one may block it.',
  newTab: 'Open in a new tab',
  noTab: 'This frame may not open a tab. Copy this address into one:',
  inApp: {
    names: { weChat: 'WeChat', dingTalk: 'DingTalk' },
    mayIgnore: (app: string): string => `${app} may ignore downloads and printing.`,
    openElsewhere: 'Open this link in a browser, from the ⋯ menu.',
    staysHere: 'Your marks stay in this app, and a code must be entered again.',
    copyLink: 'Copy link',
  },
};
