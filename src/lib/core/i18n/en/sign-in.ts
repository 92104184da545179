import { counted, digits } from '../formats.ts';

/** An owner’s sign-in. */
export const signIn = {
  area: 'signIn',
  signedIn: (name: string | null): string => (name ? `Signed in as ${name}` : 'Signed in'),
  manage: 'Manage this report',
  signOut: 'Sign out',
  dismiss: 'Dismiss',
  problems: {
    unreachable:
      'Sign-in could not start: the service did not give its sign-in key. Try again in a moment.',
    missing: 'This service offers no sign-in: it has no publishable key.',
    malformed:
      'Sign-in could not start: the service’s publishable key is malformed. Tell whoever runs it.',
    secret:
      'The service gave out a secret key instead of its publishable key. It was not used. Tell whoever runs the service to replace that key now.',
    'other-origin':
      'Sign-in could not start: the service’s key names a provider other than this site’s signInOrigin.',
    'provider-down':
      'The sign-in provider can’t be reached. You can still read without signing in.',
    'no-storage': 'Sign-in needs storage, which this browser blocks for this site.',
    'no-tab': 'Sign-in needs a tab of its own, and this frame may not open one.',
    'token-refused': 'The service did not accept your sign-in, so you are reading without it.',
    'no-token': 'The sign-in provider gave no token, so you are reading without your sign-in.',
    'sign-out-unconfirmed':
      'You are signed out here, but the provider did not confirm it. Your session there may still be open.',
  },
  /** What an owner checks before sending a share, and the invitation. */
  sending: {
    title: 'Before you send this',
    checking: 'Reading the report as a recipient would…',
    access: 'Access',
    codes: {
      none: 'No code is needed. Anyone with the link can read it.',
      details:
        'The link alone gives the list, but a finding’s details were refused. A recipient may need a code for those.',
      needed: 'A recipient needs the code. Send it separately.',
      likely:
        'A recipient probably needs a code: the service refuses without one, but does not say why.',
      unlisted: 'The link alone gives no list of findings. A recipient may need a code.',
    },
    blocked: (cause: string): string => `It did not open without your sign-in: ${cause}.`,
    codeFailed: (cause: string): string =>
      `With your code, it did not open without your sign-in: ${cause}.`,
    noExpiry: 'The service gives no date.',
    withheld: 'Details not included',
    withheldOf: (count: number, listed: number): string =>
      count === 0
        ? `None of ${counted(listed, 'listed finding')} is marked so.`
        : `For ${digits(count)} of ${counted(listed, 'listed finding')}.`,
    ownView: 'That is what you see. A recipient’s view could not be read, and may differ.',
    fewer: (theirs: number, yours: number): string =>
      `A recipient’s list has ${counted(theirs, 'finding')}, and yours has ${digits(yours)}.`,
    unknown: 'Not known.',
    asRecipient: 'View as recipient',
    isRecipient: 'You are viewing as a recipient: your sign-in is not sent.',
    asOwner: 'Back to your own view',
    copy: 'Copy invitation',
    language: 'Language of the invitation',
    invitation: {
      opening: 'A security report has been shared with you:',
      expires: (date: string): string => `The link expires on ${date}.`,
      code: 'You will be sent its extraction code separately.',
      maybeCode: 'If it asks for an extraction code, you will be sent that separately.',
    },
  },
};
