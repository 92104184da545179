import { momentText } from '$lib/core/i18n/formats.ts';
import type { sending } from '$lib/core/i18n/en/sending.ts';
import type { Moment } from '$lib/core/model/moment.ts';
import { visibleText } from '$lib/core/text/controls.ts';

interface Invitation {
  link: string;
  expiresAt: Moment | null;
  needsCode: boolean;
}

/** It leaves out the share's name: that is the service's text, and may look like a link or a code. */
export function invitationText(
  { link, expiresAt, needsCode }: Invitation,
  { invitation }: typeof sending,
  locale: string,
): string {
  return [
    invitation.opening,
    link,
    ...(expiresAt ? [invitation.expires(visibleText(momentText(expiresAt, locale)))] : []),
    ...(needsCode ? [invitation.code] : []),
  ].join('\n');
}
