import { placeText, type Heading } from '../model/finding.ts';
import { normalisedPath } from '../text/paths.ts';
import type { Work } from '../time-slicing/slicer.ts';
import { placeKey, type Fix } from './fixes.ts';
import { groupsBy } from '../time-slicing/groups.ts';

export type PlaceNamer = (heading: Heading) => string | null;

/** How many of a path's last segments to try, in turn, until the name is unique. 0 means the whole path. */
const depths = [1, 2, 3, 4, 0];

const tail = (path: string, depth: number): string => path.split('/').slice(-depth).join('/');

/** Makes a function that names a place by file name and line, with just enough folders to be unique in the share. */
export function* placeNamer(fixes: Fix[]): Work<PlaceNamer> {
  const paths = new Set<string>();
  for (const [{ heading }] of fixes) {
    if (heading.place?.file) paths.add(normalisedPath(heading.place.file));
    yield;
  }
  const names = new Map<string, string>();
  let ambiguous = [...paths];
  for (const depth of depths) {
    const groups = yield* groupsBy(ambiguous, (path) => tail(path, depth));
    for (const group of groups) {
      if (group.length === 1) names.set(group[0], tail(group[0], depth));
      yield;
    }
    ambiguous = groups.filter(({ length }) => length > 1).flat();
  }
  return (heading) => {
    const { place } = heading;
    if (!place?.file) return placeKey(heading);
    return placeText({ ...place, file: names.get(normalisedPath(place.file)) ?? place.file });
  };
}
