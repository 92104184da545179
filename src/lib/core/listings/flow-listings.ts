// Lays out a finding's data flow so that each listing is shown once. A record may repeat one method's code with its
// source, with its sink, and as evidence.
import type { Finding, FlowStep, Snippet } from '../model/finding.ts';
import { codeOf, listingFinder, ownListings } from './listings.ts';
import { normalisedPath } from '../text/paths.ts';

export interface NumberedStep extends FlowStep {
  /** The step's position in the flow, from 1. */
  number: number;
}

/** A listing with the consecutive steps that lie in it, or one step with no listing. */
export interface FlowBlock {
  listing: Snippet | null;
  steps: NumberedStep[];
}

/** One or more overlapping listings of a file, joined together. */
interface Merged {
  listing: Snippet;
  /** Each line's text, by its number. */
  texts: Map<number | null, string>;
}

/** Adds a listing to `known` if the two overlap and agree on every shared line. Returns whether it did. */
function absorb(known: Merged, { lines }: Snippet): boolean {
  const shared = lines.filter(({ number }) => number !== null && known.texts.has(number));
  const agrees = shared.every(
    ({ number, text }) => known.texts.get(number)?.trimEnd() === text.trimEnd(),
  );
  if (shared.length === 0 || !agrees) return false;
  const added = lines.filter(({ number, text }) =>
    number === null ? /\w/.test(text) : !known.texts.has(number),
  );
  if (added.length === 0) return true;
  // A line with no number can't be put in order among another listing's lines.
  if (known.texts.has(null) || added.some(({ number }) => number === null)) return false;
  for (const { number, text } of added) known.texts.set(number, text);
  const all = [...known.listing.lines, ...added].sort(
    (a, b) => Number(a.number) - Number(b.number),
  );
  known.listing = { ...known.listing, header: null, lines: all };
  return true;
}

/** `blocks` are the listings that the flow passes through, in order. `others` are the finding's other listings. */
export function flowListings({ flow, snippets, place }: Finding): {
  blocks: FlowBlock[];
  others: Snippet[];
} {
  const listingsOf = listingFinder(snippets, [...flow, place]);
  const byPath = new Map<string | null, Merged[]>();
  const mergedInto = new Map<Snippet, Merged>();

  function merge(listing: Snippet, file: string | null): Merged {
    const path = file && normalisedPath(file);
    const ofFile = byPath.get(path) ?? [];
    const isSame = (known: Merged): boolean =>
      known.listing.header === listing.header && codeOf(known.listing) === codeOf(listing);
    let merged =
      mergedInto.get(listing) ??
      ofFile.find((known) => (path && absorb(known, listing)) || isSame(known));
    if (!merged) {
      merged = { listing, texts: new Map(listing.lines.map(({ number, text }) => [number, text])) };
      byPath.set(path, [...ofFile, merged]);
    }
    mergedInto.set(listing, merged);
    return merged;
  }

  const runs: { merged: Merged | null; steps: NumberedStep[] }[] = [];
  const visited = new Set<Merged>();
  flow.forEach((step, at) => {
    const candidates = [...ownListings(step), ...listingsOf(step.file)].map((each) =>
      merge(each, step.file),
    );
    const merged = candidates.find(({ texts }) => step.line !== null && texts.has(step.line));
    const numbered = { ...step, number: at + 1 };
    const last = runs.at(-1);
    if (!merged) runs.push({ merged: null, steps: [numbered] });
    else if (merged === last?.merged) last.steps.push(numbered);
    else if (visited.has(merged)) {
      // The flow has come back to a listing that is shown above, so this step brings only its own line.
      const code = step.code ?? merged.texts.get(step.line)?.trim() ?? null;
      runs.push({ merged: null, steps: [{ ...numbered, code, listings: [] }] });
    } else {
      visited.add(merged);
      runs.push({ merged, steps: [numbered] });
    }
  });
  for (const listing of [...flow.flatMap(({ listings }) => listings), ...snippets])
    merge(listing, listing.file);

  return {
    blocks: runs.map(({ merged, steps }) => ({ listing: merged?.listing ?? null, steps })),
    others: [...new Set(mergedInto.values())]
      .filter((merged) => !visited.has(merged))
      .map(({ listing }) => listing),
  };
}
