// Which of the kept copies a retest offers, and which of those it suggests.
import type { KeptCopy } from '$lib/app/my-reports/kept-copies.svelte.ts';
import { projectKey, type Share } from '$lib/core/model/share.ts';

type Open = { shareId: string } & Pick<Share, 'project' | 'createdAt'>;

/** Those of the same report or the same project. */
export function offeredCopies(all: KeptCopy[], open: Open): KeptCopy[] {
  const project = projectKey(open.project);
  return all.filter(
    ({ shareId, contents }) =>
      contents &&
      (shareId === open.shareId || (project && projectKey(contents.about.project) === project)),
  );
}

/**
 * The newest copy of each report that is not known to be later. A copy of the open report is most
 * likely this very scan, and would hide what changed, so it is suggested only where there is no other.
 */
export function suggestedCopies(offered: KeptCopy[], open: Open): KeptCopy[] {
  const earlier = offered.filter(
    ({ shareId, contents }, at) =>
      shareId !== open.shareId &&
      (contents?.about.createdAt?.at ?? 0) <= (open.createdAt?.at ?? Infinity) &&
      offered.findIndex((other) => other.shareId === shareId) === at,
  );
  return earlier.length > 0 ? earlier : offered.filter(({ shareId }) => shareId === open.shareId);
}
