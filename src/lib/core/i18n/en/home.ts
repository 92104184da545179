import { digits } from '../formats.ts';

/** The home page, which is shown when the address names no share. */
export const home = {
  area: 'home',
  title: 'Open a security report',
  label: 'Link, report ID or message',
  hint: 'Paste the whole message if you like. Only the report’s ID and its code are taken from it.',
  open: 'Open',
  problems: {
    empty: 'Paste the link that you were sent.',
    noLink: 'There is no link to a report in this text. A link holds /share/ and then an ID.',
    otherLink:
      'There is no link to a report in this text. If a mail filter or a short link hides it, open that link itself.',
    unknownWord:
      'No report was found with this ID. If it is the code, paste the whole link as well.',
    onlyCode: 'This text holds a code, but no link. Paste the link as well.',
    tooLong: 'This text is over 20,000 characters long. Paste only the link and the code.',
  },
  demo: 'Try the demo',
  demoCode: 'code',
  demoPortal: 'Embedded in a portal',
  saved: 'Open a saved copy',
  savedHint: 'A saved copy (JSON) opens in this browser. Nothing is uploaded.',
  /** Opening a saved copy. */
  snapshots: {
    choose: 'Choose a saved copy',
    orDrop: 'or drop one here',
    checking: 'Checking the file…',
    oneFile: 'Open one file at a time.',
    inFile: (name: string, problem: string): string => `${name}: ${problem}`,
    savedCopy: 'Saved copy',
    savedFrom: (time: string, service: string): string =>
      `Saved on ${time} from ${service}. The report may have changed since.`,
    intact: 'Its hashes match.',
    digest: 'Digest:',
    parts: {
      share: 'the report',
      finding: 'finding',
      chain: 'chain',
      file: 'the file’s own details',
    },
    mismatch: (parts: string[], more: number): string =>
      `This file was changed after it was saved. The hash does not match for ${parts.join(', ')}${more > 0 ? ` and ${digits(more)} more` : ''}.`,
  },
};
