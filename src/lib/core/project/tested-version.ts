import type { Finding } from '../model/finding.ts';
import type { Share } from '../model/share.ts';

/** Words for a version, and a number such as `4.2.0` or `v4`. */
const versionHint = /version|commit|revision|branch|release|版本|分支|\d\.\d+\.\d|(?<![\w/])v\d/i;

/**
 * Whether the report surely does not say which version was tested. No field is known to hold that, so the viewer never
 * names a version, and says that none is given only if no text or unknown field might give it.
 */
export function lacksVersion(share: Share, findings: Iterable<Finding>): boolean {
  const { title, project, description, other } = share;
  if (versionHint.test(JSON.stringify([title, project, description, other]))) return false;
  for (const { title, location, description, other } of findings)
    if (versionHint.test(JSON.stringify([title, location, description, other]))) return false;
  return true;
}
