// What things are called, on a page and in an export alike.
import type { Heading } from '../model/finding.ts';
import type { Standing } from '../marks/tallies.ts';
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

export const markName = ({ status, stillReported }: Standing, terms: Terms): string =>
  stillReported ? terms.stillReported : terms.statuses[status];

/** How many findings the service has closed, and how. Null when it has closed none. */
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

/** Why a share's list is not known to be whole. It may quote the service. */
export function partialText({ listed, doubts }: Share, t: Messages['terms']): string {
  if (listed) return t.partial;
  return doubts.length > 0 ? t.doubted(doubts) : t.unlisted;
}
