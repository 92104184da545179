// Which of the kept copies a retest offers, and which of those it suggests.
import type { KeptCopy } from '$lib/app/my-reports/kept-copies.svelte.ts';
import { projectKey, type Share } from '$lib/core/model/share.ts';

type OpenReport = { shareId: string } & Pick<Share, 'project' | 'createdAt'>;

const madeAt = ({ contents }: KeptCopy): number => contents?.about.createdAt?.at ?? 0;

/** The readable copies of the same report or the same project, with the newest report first. */
export function offeredCopies(all: KeptCopy[], open: OpenReport): KeptCopy[] {
  const project = projectKey(open.project);
  return all
    .filter(
      ({ shareId, contents }) =>
        contents &&
        (shareId === open.shareId || (project && projectKey(contents.about.project) === project)),
    )
    .sort((a, b) => madeAt(b) - madeAt(a));
}

/**
 * Every offered copy, except those of a report that is known to be later than the open one. Leaving out an earlier
 * copy could hide that a finding has come back.
 */
export const suggestedCopies = (offered: KeptCopy[], open: OpenReport): KeptCopy[] =>
  offered.filter((copy) => madeAt(copy) <= (open.createdAt?.at ?? Infinity));
