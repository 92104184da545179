import { placeText, type Heading } from '../model/finding.ts';
import { plainPath } from '../text/paths.ts';
import type { Work } from '../time-slicing/slicer.ts';
import { groupsBy, placeKey, type Fix } from './fixes.ts';

export type PlaceNamer = (heading: Heading) => string | null;

/** How many of a path's last segments are tried in turn. 0 is all of them. */
const depths = [1, 2, 3, 4, 0];

const tail = (path: string, depth: number): string => path.split('/').slice(-depth).join('/');

/** Names a place by its file's name and line, with as many folders as tell it from the share's other files. */
export function* placeNamer(fixes: Fix[]): Work<PlaceNamer> {
  const paths = new Set<string>();
  for (const [{ heading }] of fixes)
    yield void (heading.place?.file && paths.add(plainPath(heading.place.file)));
  const names = new Map<string, string>();
  let alike = [...paths];
  for (const depth of depths) {
    const groups = yield* groupsBy(alike, (path) => tail(path, depth));
    for (const [path, other] of groups) yield void (other ?? names.set(path, tail(path, depth)));
    alike = groups.filter(({ length }) => length > 1).flat();
  }
  return (heading) => {
    const { place } = heading;
    if (!place?.file) return placeKey(heading);
    return placeText({ ...place, file: names.get(plainPath(place.file)) ?? place.file });
  };
}
