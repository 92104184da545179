import type { RecipientCheck } from '$lib/app/owner/recipient-check.ts';
import type { signIn } from '$lib/core/i18n/en/sign-in.ts';
import { momentText } from '$lib/core/i18n/formats.ts';
import type { Moment } from '$lib/core/model/moment.ts';
import { visibleText } from '$lib/core/text/controls.ts';

export interface Invitation {
  link: string;
  expiresAt: Moment | null;
  /** Whether a code is needed. An invitation never holds the code itself. */
  code: RecipientCheck['code'];
}

/** The text leaves out the share's title, which comes from the service and might look like a link or a code. */
export function invitationText(
  { link, expiresAt, code }: Invitation,
  { invitation }: typeof signIn.sending,
  locale: string,
): string {
  const lines = [invitation.opening, link];
  if (expiresAt) lines.push(invitation.expires(visibleText(momentText(expiresAt, locale))));
  if (code === 'needed') lines.push(invitation.code);
  else if (code !== 'none') lines.push(invitation.maybeCode);
  return lines.join('\n');
}
