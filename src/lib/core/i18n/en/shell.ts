import { digits } from '../formats.ts';

/** The header and footer of every page, loading states, and the prompt for the extraction code. */
export const shell = {
  area: 'shell',
  name: 'Security report',

  themes: { light: 'Switch to the light theme', dark: 'Switch to the dark theme' },
  signIn: 'Owner sign in',
  signingIn: 'Connecting…',
  aboutSite: 'About this site',
  contact: 'Contact',
  loading: 'Loading…',
  working: 'Working…',
  progress: (done: number, total: number): string => `${digits(done)} of ${digits(total)}`,
  cancel: 'Cancel',
  reload: 'Reload',
  retry: 'Try again',
  partMissing: 'Part of the viewer could not be loaded. Check your connection, then try again.',
  partOutdated:
    'Part of the viewer could not be loaded, perhaps because it was updated. Reloading keeps your marks, but a report that has expired won’t open again.',
  pageFailed: 'This page could not be shown',
  noPage: 'There is no page at this address',
  checkLink: 'Check that the whole link was copied.',
  openAnother: 'Open another report or a saved copy',
  whichLink: 'This text has links to several reports. Choose one.',
  prompt: {
    title: 'This report is protected',
    hint: 'Enter the extraction code that came with the link. You can paste the whole message.',
    label: 'Extraction code',
    show: 'Show',
    hide: 'Hide',
    submit: 'Open the report',
    checking: 'Checking…',
    empty: 'Enter the code first.',
    wrong: 'That code was not accepted. Check it and try again: capital letters matter.',
    outdated: 'The code was not accepted. The owner may have changed it.',
    unchecked: (title: string, advice: string): string => `${title}. ${advice}`,
    sendExact: 'Send it exactly as typed',
    maybe: 'This report may need a code',
    maybeHint:
      'The service did not open the report, and did not say that it wants a code. If one came with the link, enter it, or paste the whole message. If not, try again later.',
    offered: 'Enter a code',
    unexplained:
      'The request was not accepted, so the code may be wrong. Check it: capital letters matter.',
    picked:
      'This code, taken from the link or message, was not accepted. Check it against what you were sent.',
    answer: 'What the service answered',
    suggested: 'This word from the message may be the code. Check it, then open the report.',
    orOther: 'Or it may be:',
    which: 'It is not clear which word of the message is the code. Choose one, or type it.',
  },
};
