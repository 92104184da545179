import type { RecipientCheck } from '$lib/app/owner/recipient-check.ts';
import type { signIn } from '$lib/core/i18n/en/sign-in.ts';
import { momentText } from '$lib/core/i18n/formats.ts';
import type { Moment } from '$lib/core/model/moment.ts';
import { visibleText } from '$lib/core/text/controls.ts';

export interface Invitation {
  link: string;
  expiresAt: Moment | null;
  /** Whether one is needed, and never the code itself. */
  code: RecipientCheck['code'];
}

/** It leaves out the share's name: that is the service's text, and may look like a link or a code. */
export function invitationText(
  { link, expiresAt, code }: Invitation,
  { invitation }: typeof signIn.sending,
  locale: string,
): string {
  return [
    invitation.opening,
    link,
    ...(expiresAt ? [invitation.expires(visibleText(momentText(expiresAt, locale)))] : []),
    ...(code === 'none' ? [] : [code === 'needed' ? invitation.code : invitation.maybeCode]),
  ].join('\n');
}
