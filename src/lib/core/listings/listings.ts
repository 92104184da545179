import type { FlowStep, Place, Snippet } from '../model/finding.ts';
import { plainPath } from '../text/paths.ts';

/** One part of a record may give a file's whole path, and another only its tail. Both are plain paths. */
function couldBeSameFile(one: string, other: string): boolean {
  const [a, b] = [`/${one}`, `/${other}`];
  return a.endsWith(b) || b.endsWith(a);
}

/** The listings of a file that a finding names. */
export type ListingsOf = (file: string | null) => Snippet[];

/**
 * An exact path wins. A tail counts only if it fits one listed file and no other file that the
 * finding names, since another file's code is worse than none.
 */
export function listingFinder(snippets: Snippet[], places: (Place | null)[]): ListingsOf {
  const byPath = new Map<string, Snippet[]>();
  for (const snippet of snippets) {
    const path = snippet.file === null ? null : plainPath(snippet.file);
    if (path !== null && !byPath.get(path)?.push(snippet)) byPath.set(path, [snippet]);
  }
  const named = new Set(places.flatMap((each) => each?.file ?? []).map(plainPath));
  const fitting = (paths: Iterable<string>, path: string): string[] =>
    [...paths].filter((other) => couldBeSameFile(other, path));

  const find = (path: string): Snippet[] => {
    const exact = byPath.get(path);
    if (exact) return exact;
    const [listed, rival] = fitting(byPath.keys(), path);
    const isSure = listed && !rival && fitting(named, listed).length === 1;
    return (isSure && byPath.get(listed)) || [];
  };
  // A page asks once for each step and each listing, and a long flow has few files.
  const found = new Map<string, Snippet[]>();
  return (file) => {
    if (file === null) return [];
    const listings = found.get(file) ?? find(plainPath(file));
    found.set(file, listings);
    return listings;
  };
}

/** Those of a step's listings that are of its own file. One that names no file is. */
export function ownListings(step: Pick<FlowStep, 'file' | 'line' | 'listings'>): Snippet[] {
  const { file, listings } = step;
  if (file === null) return listings.length === 1 ? listings : [];
  const unnamed = listings.filter((listing) => listing.file === null);
  return [...listingFinder(listings, [step])(file), ...unnamed];
}

/** The lines around a place's own, from whichever of the listings holds it. */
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
