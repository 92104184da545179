// Absolute URLs for the reader to pass on. They name a page alone, with no filter and never a code.
import { escapedForPasting, hashOf } from '$lib/core/address/address.ts';
import { fillTemplate, unknownPlaceholders } from '$lib/core/address/template.ts';
import type { Target } from '$lib/core/service/operations.ts';
import { currentRoute } from './navigation.ts';

/** The portal's `link-template`, such as `https://portal.example/reports/{share}`, if it has given one. */
export const portalLinks = $state<{ template: string | null }>({ template: null });

function problemWith(template: string): string | null {
  if (!/^https?:\/\//i.test(template)) return 'is not an http or https address';
  const [unknown] = unknownPlaceholders(template, ['share', 'finding', 'chain']);
  return unknown ? `holds ${unknown}, which is none of {share}, {finding} and {chain}` : null;
}

export function setLinkTemplate(template: string | null): void {
  const problem = template && problemWith(template);
  if (problem) console.warn(`vulshare-viewer: "link-template" is ignored, as it ${problem}.`);
  portalLinks.template = problem ? null : template;
}

/** A page of the open share, at this site. */
export function viewerLinkTo(kind: Target['kind'], vulId = ''): string {
  const hash = hashOf({ kind, shareId: currentRoute()?.shareId ?? '', vulId });
  return location.origin + location.pathname + escapedForPasting(hash);
}

/** The same page at the portal, or else at this site. */
export function linkTo(kind: Target['kind'], vulId = ''): string {
  const { template } = portalLinks;
  if (!template) return viewerLinkTo(kind, vulId);
  return fillTemplate(template, {
    share: currentRoute()?.shareId ?? '',
    finding: kind === 'finding' ? vulId : '',
    chain: kind === 'chain' ? vulId : '',
  });
}
