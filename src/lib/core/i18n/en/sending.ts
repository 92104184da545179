import { counted, digits } from '../formats.ts';

/** What an owner checks before sending a share, and the invitation. */
export const sending = {
  area: 'sending',
  title: 'Before you send this',
  checking: 'Reading the share as a recipient would…',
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
  withheld: 'Withheld',
  withheldOf: (count: number, listed: number): string =>
    count === 0
      ? `None of ${counted(listed, 'listed finding')} is marked as withheld.`
      : `${digits(count)} of ${counted(listed, 'listed finding')} ${count === 1 ? 'has its' : 'have their'} details withheld.`,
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
};
