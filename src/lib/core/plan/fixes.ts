import { routeText, type Heading } from '../model/finding.ts';
import { normalisedPath } from '../text/paths.ts';
import { groupsBy } from '../time-slicing/groups.ts';
import type { Work } from '../time-slicing/slicer.ts';
import { exactPlace, fixKey } from './fix-key.ts';

/** What planning needs of a finding. */
export interface PlanFinding {
  key: string;
  heading: Heading;
  /** The finding's details have not arrived, so a value that is absent from `heading` may still exist. */
  isLacking: boolean;
}

/** The findings of one category at one place. */
export type Fix<T = PlanFinding> = [T, ...T[]];

export function fixesOf<T extends { heading: Heading }>(findings: Iterable<T>): Work<Fix<T>[]> {
  return groupsBy(findings, ({ heading }) => fixKey(heading));
}

/** Equal for findings at one place, even if that is only a file or a package. Null for a finding with no place. */
export function placeKey(heading: Heading): string | null {
  const file = heading.place?.file;
  return (
    exactPlace(heading) ?? (file ? normalisedPath(file) : (heading.location ?? routeText(heading)))
  );
}
