// Titles and status labels that the page and the exports share.
import type { Heading } from '../model/finding.ts';
import type { MarkState } from '../marks/tallies.ts';
import { isClosed, type ServiceStatus } from '../model/service-status.ts';
import type { Share } from '../model/share.ts';
import { digits } from './formats.ts';
import type { Messages } from './tables.ts';

type Terms = Messages['terms'];

export const shareTitle = ({ title, project }: Share, terms: Terms): string =>
  title ?? project ?? terms.untitledShare;

export const findingTitle = ({ title }: Heading, terms: Terms): string =>
  title ?? terms.untitledFinding;

export const statusName = ({ word, state }: ServiceStatus, terms: Terms): string =>
  state ? terms.states[state] : word;

export const markName = ({ status, stillReported }: MarkState, terms: Terms): string =>
  stillReported ? terms.stillReported : terms.statuses[status];

/** "Service status: Fixed 3, False positive 1." Null when the service has closed no finding. */
export function closedText(
  findings: readonly Pick<Heading, 'status'>[],
  terms: Terms,
): string | null {
  const closed = findings.filter(({ status }) => isClosed(status));
  if (closed.length === 0) return null;
  const byState = Object.entries(terms.states).flatMap(([state, name]) => {
    const { length } = closed.filter(({ status }) => status?.state === state);
    return length > 0 ? `${name} ${digits(length)}` : [];
  });
  return terms.closedCounts(byState);
}

/** Why a share's list may be incomplete. The text may quote the service. */
export function partialText({ listed, doubts }: Share, terms: Terms): string {
  if (listed) return terms.partial;
  return doubts.length > 0 ? terms.doubted(doubts) : terms.unlisted;
}
