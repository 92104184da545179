import { commonFolder, splitPath } from '$lib/core/text/paths.ts';
import type { Row } from '$lib/core/model/share.ts';
import { exactPlace } from '$lib/core/plan/fix-key.ts';
import type { Work } from '$lib/core/time-slicing/slicer.ts';

/** Facts about a list as a whole, which decide the controls that are worth showing. */
export interface ListTraits {
  rows: Row[];
  /** Two findings are at the same place. */
  sharesPlace: boolean;
  hasScores: boolean;
  /** Some finding has a verification result, or has its proof withheld. */
  hasProof: boolean;
  hasProven: boolean;
  /** The folder that every file is in, which a row therefore need not show. */
  folder?: string;
}

export function* traitsOf(rows: Row[]): Work<ListTraits> {
  const traits: ListTraits = {
    rows,
    sharesPlace: false,
    hasScores: false,
    hasProof: false,
    hasProven: false,
  };
  const places = new Set<string>();
  for (const { heading } of rows) {
    const place = traits.sharesPlace ? null : exactPlace(heading);
    if (place) {
      traits.sharesPlace = places.has(place);
      places.add(place);
    }
    traits.hasScores ||= heading.score !== null;
    traits.hasProof ||= heading.withheld || heading.verification !== null;
    traits.hasProven ||= heading.verification?.verified === true;
    const [folder] = splitPath(heading.place?.file ?? '');
    if (folder) traits.folder = commonFolder(traits.folder ?? folder, folder);
    yield;
  }
  return traits;
}
