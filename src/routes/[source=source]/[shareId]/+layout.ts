import type { ShareContext } from '$lib/app/context/share.ts';
import { openNewestKept } from '$lib/features/snapshot/open-kept.ts';
import { waitBrieflyForShare } from '$lib/features/shell/preload.ts';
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
  if (!site.owner.busy) await waitBrieflyForShare(visit, site.config);
  return { visit, checklist: site.checklists.of(params.shareId) };
};
