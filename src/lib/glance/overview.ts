// What the top of the landing page says, for the glance and for the page that replaces it.
import type { terms } from '../i18n/en/terms.ts';
import { visibleText } from '../markdown/controls.ts';
import { fileText, routeText } from '../model/finding.ts';
import type { Moment } from '../model/moment.ts';
import type { Severity } from '../model/severity.ts';
import type { Row, Share } from '../model/share.ts';
import { canAskFor } from '../service/operations.ts';

type Terms = typeof terms;

/** A screenful, which is all that the first paint needs. */
export const firstRows = 6;

export function shareName({ title, project }: Share, t: Terms): string {
  return visibleText(title ?? project ?? t.untitledShare);
}

export function shareFacts(
  share: Share,
  t: Terms,
  when: (moment: Moment) => string,
): [string, string][] {
  const facts: [string, string | null][] = [
    [t.project, share.project],
    [t.created, share.createdAt && when(share.createdAt)],
    [t.expires, share.expiresAt && when(share.expiresAt)],
  ];
  return facts.flatMap(([name, value]) => (value ? [[name, visibleText(value)]] : []));
}

/** A short, plain description leads the page. Any other needs the markdown parser, and comes below the list. */
export function leadOf({ description }: Share): string | null {
  const isPlain =
    description && description.length <= 400 && !/[*`[|#]|__|:\/\/|^\s*[->]/m.test(description);
  return isPlain ? visibleText(description) : null;
}

export function severityName({ rank, word }: Severity, t: Terms): string {
  return rank === 'unknown' && word ? visibleText(word) : t.ranks[rank];
}

export function rowTitle({ heading }: Row, t: Terms): string {
  return heading.title ?? t.untitledFinding;
}

/** Many findings share one name, and these say where each is. A package is as telling as its file. */
export function rowPlaces({ heading }: Row): string[] {
  const { place, location } = heading;
  const within = place?.line === null && !location?.includes(place.file ?? '') ? location : null;
  return [routeText(heading), within, fileText(heading)].filter((text) => text !== null);
}

export function isUnaskable(row: Row): boolean {
  return !canAskFor(row.key) && row.holds !== 'all';
}
