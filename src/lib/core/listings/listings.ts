// Finds the code for a place among a finding's listings (`Snippet`s).
import type { FlowStep, Place, Snippet } from '../model/finding.ts';
import { normalisedPath } from '../text/paths.ts';

/** One field may give a file's whole path, and another only its tail. Both arguments come from `normalisedPath`. */
function couldBeSameFile(one: string, other: string): boolean {
  const [a, b] = [`/${one}`, `/${other}`];
  return a.endsWith(b) || b.endsWith(a);
}

/** Looks up the listings of a file. */
export type ListingsOf = (file: string | null) => Snippet[];

/**
 * A listing with exactly the file's path wins. A match by the path's tail counts only if it fits one listed file and
 * no other file in `places`, since another file's code is worse than none.
 */
export function listingFinder(snippets: Snippet[], places: (Place | null)[]): ListingsOf {
  const byPath = new Map<string, Snippet[]>();
  for (const snippet of snippets) {
    if (snippet.file === null) continue;
    const path = normalisedPath(snippet.file);
    const ofFile = byPath.get(path);
    if (ofFile) ofFile.push(snippet);
    else byPath.set(path, [snippet]);
  }
  const named = new Set(places.flatMap((each) => each?.file ?? []).map(normalisedPath));
  const fitting = (paths: Iterable<string>, path: string): string[] =>
    [...paths].filter((other) => couldBeSameFile(other, path));

  const find = (path: string): Snippet[] => {
    const exact = byPath.get(path);
    if (exact) return exact;
    const [listed, rival] = fitting(byPath.keys(), path);
    if (!listed || rival || fitting(named, listed).length !== 1) return [];
    return byPath.get(listed) ?? [];
  };
  // Results are cached: a page asks once for each step and each listing, and a long flow has few files.
  const found = new Map<string, Snippet[]>();
  return (file) => {
    if (file === null) return [];
    const listings = found.get(file) ?? find(normalisedPath(file));
    found.set(file, listings);
    return listings;
  };
}

/** The step's listings that show the step's own file. A listing with no file name is assumed to. */
export function ownListings(step: Pick<FlowStep, 'file' | 'line' | 'listings'>): Snippet[] {
  const { file, listings } = step;
  if (file === null) return listings.length === 1 ? listings : [];
  const unnamed = listings.filter((listing) => listing.file === null);
  return [...listingFinder(listings, [step])(file), ...unnamed];
}

/** The place's line and `around` lines on each side, from the first listing that has that line. */
export function excerptAt({ line }: Place, listings: Snippet[], around: number): Snippet | null {
  for (const listing of listings) {
    const at = listing.lines.findIndex(({ number }) => number !== null && number === line);
    if (at >= 0)
      return { ...listing, lines: listing.lines.slice(Math.max(0, at - around), at + around + 1) };
  }
  return null;
}

export function lineAt(place: Place, listings: Snippet[]): string | null {
  return excerptAt(place, listings, 0)?.lines[0]?.text ?? null;
}

export function codeOf({ lines }: Snippet): string {
  return lines.map(({ text }) => text).join('\n');
}
