import { digits } from '../formats.ts';

/** What surrounds every page. */
export const shell = {
  area: 'shell',
  name: 'Security report',

  themes: { light: 'Switch to the light theme', dark: 'Switch to the dark theme' },
  signIn: 'Owner sign in',
  signingIn: 'Connecting…',
  loading: 'Loading…',
  working: 'Working…',
  progress: (done: number, total: number): string => `${digits(done)} of ${digits(total)}`,
  cancel: 'Cancel',
  reload: 'Reload',
  retry: 'Try again',
  partMissing: 'Part of the viewer could not be loaded. Check your connection, then try again.',
  pageFailed: 'This page could not be shown',
  noPage: 'There is no page at this address',
  checkLink: 'Check that the whole link was copied.',
  openAnother: 'Open another share',
};
