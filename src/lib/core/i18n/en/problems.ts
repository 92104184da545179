import { digits } from '../formats.ts';

/** What went wrong, and what to do next. */
export const problems = {
  area: 'problems',
  kinds: {
    'code-required': {
      title: 'A code is needed',
      advice: 'Enter the code that came with the link.',
    },
    'wrong-code': { title: 'The code was not accepted', advice: 'Check it and try again.' },
    expired: {
      title: 'This report has expired',
      advice: 'Ask the person who sent it for a new link.',
    },
    'sign-in-required': {
      title: 'The service asks for a sign-in',
      advice: 'If this report is yours, sign in. Otherwise ask its owner for access.',
    },
    refused: {
      title: 'The service refused the request',
      advice: 'Try again. If it keeps refusing, tell the person who sent the link.',
    },
    'service-error': {
      title: 'The service had a problem',
      advice: 'This says nothing about the findings. Try again in a moment.',
    },
    offline: {
      title: 'You are offline',
      advice: 'This will load by itself when the connection is back.',
    },
    unreachable: {
      title: 'The service can’t be reached',
      advice:
        'Check your connection and try again. If that doesn’t help, the service may be down, or may not allow calls from this site.',
    },
    timeout: {
      title: 'The service took too long',
      advice: 'It stopped answering before the reply was complete. Try again.',
    },
    cancelled: { title: 'The request was cancelled', advice: 'Try again.' },
    'bad-id': {
      title: 'This link is not valid',
      advice: 'Its ID can’t name a report. Check that the whole link was copied.',
    },
  },
  notFound: {
    share: {
      title: 'This report was not found',
      advice: 'Check that the whole link was copied. The owner may also have removed the report.',
    },
    finding: {
      title: 'This finding was not found',
      advice: 'The service has no such finding in this report. Go back to the list.',
    },
    chain: {
      title: 'This exploit chain was not found',
      advice: 'The service has no such chain in this report. Go back to the list.',
    },
  },
  /** For a failure whose kind the viewer guessed, as from the HTTP status alone. */
  guesses: {
    gone: {
      title: 'This report seems to be no longer available',
      advice: 'It may have expired, or been taken back. Ask the person who sent it for a new link.',
    },
    notFound:
      'The service did not say what it could not find. Check that the whole link was copied. It may have been removed, or this site may be asking in the wrong place.',
  },
  outsider: {
    title: 'Something other than the service answered',
    advice:
      'A web page came instead of the service’s data, perhaps from a firewall or a gateway. It says nothing about the report. Try again, or from another network.',
  },
  unaskable: {
    title: 'The details can’t be asked for',
    advice:
      'The ID can’t be put in a request: it holds a broken character, or a “.” or “..” that reads as a step in a path. Ask the owner of the report for the details.',
  },
  copyClosed: {
    title: 'This saved copy is not open',
    advice:
      'A saved copy is read from its file, unless it is kept on this device. Open the file again from the home page.',
  },
  notInCopy: {
    title: 'Not in this saved copy',
    advice: 'These details had not been retrieved when the copy was saved.',
  },
  unreadable: 'The reply could not be read',
  causes: {
    empty: 'The service sent an empty reply.',
    html: 'A web page came instead of the report. A sign-in page or a proxy may be in the way.',
    'not-json': 'The reply is not JSON.',
    'cut-off': 'The reply was cut off before its end.',
    redirect: 'The service answered with a redirect, which the viewer does not follow.',
    'unknown-shape': 'The reply is JSON, but holds nothing that the viewer recognises.',
  },
  unreadableAdvice: 'There may still be findings. Try again, or tell whoever runs this site.',
  showReply: 'Show the reply',
  tooLarge: 'The reply is too large',
  limits: {
    replyBytes: (limit: number): string =>
      `It is over the limit of ${digits(limit / 1e6)} MB. Ask the owner to send it in parts.`,
    findings: (limit: number): string =>
      `It lists more than the limit of ${digits(limit)} findings. Ask the owner to send it in parts.`,
    depth: (limit: number): string =>
      `It is nested deeper than the limit of ${digits(limit)} levels. Tell whoever runs the service.`,
  },
  rateLimited: 'Too many requests',
  tryAfter: (time: string | null): string =>
    time === null
      ? 'Wait a minute, then try again.'
      : `The service asks you to wait. Try again after ${time}.`,
  said: (status: number, code: string | null, message: string | null): string =>
    `The service answered HTTP ${status}${code ? `, code ${code}` : ''}${message ? `: “${message}”` : '.'}`,
  openUncut: 'Use the address exactly as written',
  enterCode: 'Enter a code',
  signIn: 'Sign in as the owner',
  contact: 'Ask for help',
  config: {
    title: 'This viewer is not set up correctly',
    broken:
      'Its config.json has a mistake, so no report was requested. Pass this on to whoever runs the site.',
    unreachable:
      'Its config.json could not be loaded, so no report was requested. Check your connection, then reload.',
  },
  pageStatus: (status: number): string => `The answer was HTTP ${status}.`,
};
