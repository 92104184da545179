// Which of the kept copies a retest offers, and which of those it suggests.
import type { KeptCopy } from '$lib/app/my-reports/kept-copies.svelte.ts';
import { projectKey, type Share } from '$lib/core/model/share.ts';

type Open = { shareId: string } & Pick<Share, 'project' | 'createdAt'>;

const madeAt = ({ contents }: KeptCopy): number => contents?.about.createdAt?.at ?? 0;

/** Those of the same report or the same project, the newest report's first. */
export function offeredCopies(all: KeptCopy[], open: Open): KeptCopy[] {
  const project = projectKey(open.project);
  return all
    .filter(
      ({ shareId, contents }) =>
        contents &&
        (shareId === open.shareId || (project && projectKey(contents.about.project) === project)),
    )
    .sort((a, b) => madeAt(b) - madeAt(a));
}

/** All but those of a report that is known to be later. Any that is left out could hide a finding's return. */
export const suggestedCopies = (offered: KeptCopy[], open: Open): KeptCopy[] =>
  offered.filter((copy) => madeAt(copy) <= (open.createdAt?.at ?? Infinity));
