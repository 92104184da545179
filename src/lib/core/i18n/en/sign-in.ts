export const signIn = {
  area: 'signIn',
  signedIn: (name: string | null): string => (name ? `Signed in as ${name}` : 'Signed in'),
  manage: 'Manage this share',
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
};
