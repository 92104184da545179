import type { ShareContext } from '$lib/app/context/share.ts';
import { openNewestKept } from '$lib/features/snapshot/open-kept.ts';
import { readyToDraw } from '$lib/features/shell/ready.ts';
import type { LayoutLoad } from './$types';

export const load: LayoutLoad = async ({
  params,
  parent,
}): Promise<Pick<ShareContext, 'visit' | 'checklist'>> => {
  const { site } = await parent();
  const isSaved = params.source === 'saved';
  if (isSaved) await openNewestKept(site, params.shareId);
  const visit = site.visits.begin(params.shareId, isSaved);
  // Don't wait during a sign-in. The provider may be taking its token out of the address, and after a wait the router
  // would put back the address that it began with.
  if (!site.owner.busy) await readyToDraw(visit, site.config);
  return { visit, checklist: site.checklists.of(params.shareId) };
};
