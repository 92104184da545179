import { commonFolder, splitPath } from '$lib/core/text/paths.ts';
import type { Row } from '$lib/core/model/share.ts';
import { exactPlace } from '$lib/core/plan/fix-key.ts';
import type { Work } from '$lib/core/time-slicing/slicer.ts';

/** What holds for a list as a whole, and so decides which controls have work to do. */
export interface Traits {
  rows: Row[];
  sharesPlace: boolean;
  hasScores: boolean;
  hasProof: boolean;
  hasProven: boolean;
  /** The folder that every file is in, which tells no two apart. */
  folder?: string;
}

export function* traitsOf(rows: Row[]): Work<Traits> {
  const traits: Traits = {
    rows,
    sharesPlace: false,
    hasScores: false,
    hasProof: false,
    hasProven: false,
  };
  const places = new Set<string>();
  for (const { heading } of rows) {
    const place = !traits.sharesPlace && exactPlace(heading);
    if (place) traits.sharesPlace = places.size === places.add(place).size;
    traits.hasScores ||= heading.score !== null;
    traits.hasProof ||= heading.withheld || heading.verification !== null;
    traits.hasProven ||= heading.verification?.verified === true;
    const [folder] = splitPath(heading.place?.file ?? '');
    if (folder) traits.folder = commonFolder(traits.folder ?? folder, folder);
    yield;
  }
  return traits;
}
