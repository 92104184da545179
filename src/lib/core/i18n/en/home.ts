import { digits } from '../formats.ts';

/** The page with no share. */
export const home = {
  area: 'home',
  title: 'Open a security report',
  label: 'Link, share ID or message',
  hint: 'Paste the whole message if you like. Only the share’s ID and its code are taken from it.',
  open: 'Open',
  problems: {
    empty: 'Paste the link that you were sent.',
    noLink: 'There is no share link in this text. A link holds /share/ and then an ID.',
    onlyCode: 'This text holds a code, but no link. Paste the link as well.',
    tooLong: 'This text is over 20,000 characters long. Paste only the link and the code.',
  },
  demo: 'Try the demo',
  demoCode: 'code',
  demoPortal: 'Embedded in a portal',
  saved: 'Open a saved copy',
  savedHint: 'A JSON snapshot opens in this browser. Nothing is uploaded.',
  /** Opening a saved copy. */
  snapshots: {
    choose: 'Choose a snapshot',
    orDrop: 'or drop one here',
    checking: 'Checking the file…',
    oneFile: 'Open one file at a time.',
    savedCopy: 'Saved copy',
    savedFrom: (time: string, service: string): string =>
      `Saved on ${time} from ${service}. The share may have changed since.`,
    intact: 'Its hashes match.',
    digest: 'Digest:',
    parts: {
      share: 'the share',
      finding: 'finding',
      chain: 'chain',
      file: 'the file’s own details',
    },
    mismatch: (parts: string[], more: number): string =>
      `This file was changed after it was saved. The hash does not match for ${parts.join(', ')}${more > 0 ? ` and ${digits(more)} more` : ''}.`,
  },
};
