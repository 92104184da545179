// A record may hold one method's code many times: with its source, with its sink, and as evidence.
import type { Finding, FlowStep, Snippet } from '../model/finding.ts';
import { codeOf, listingFinder, ownListings } from './listings.ts';
import { plainPath } from '../text/paths.ts';

export interface NumberedStep extends FlowStep {
  /** Its position in the flow, from 1. */
  number: number;
}

/** A listing with the steps that follow one another in it, or one step on its own. */
export interface FlowBlock {
  listing: Snippet | null;
  steps: NumberedStep[];
}

interface Merged {
  listing: Snippet;
  texts: Map<number | null, string>;
}

/** Two listings of one file are one if they overlap, and agree wherever they do. */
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
  // A line with no number has no sure place among another listing's.
  if (known.texts.has(null) || added.some(({ number }) => number === null)) return false;
  for (const { number, text } of added) known.texts.set(number, text);
  const all = [...known.listing.lines, ...added].sort(
    (a, b) => Number(a.number) - Number(b.number),
  );
  known.listing = { ...known.listing, header: null, lines: all };
  return true;
}

/** A finding's code with each listing once: those that its flow passes through, in order, and the rest. */
export function flowListings({ flow, snippets, place }: Finding): {
  blocks: FlowBlock[];
  others: Snippet[];
} {
  const listingsOf = listingFinder(snippets, [...flow, place]);
  const byPath = new Map<string | null, Merged[]>();
  const homes = new Map<Snippet, Merged>();

  function merge(listing: Snippet, file: string | null): Merged {
    const path = file && plainPath(file);
    const rivals = byPath.get(path) ?? [];
    const isSame = (known: Merged): boolean =>
      known.listing.header === listing.header && codeOf(known.listing) === codeOf(listing);
    let home =
      homes.get(listing) ??
      rivals.find((known) => (path && absorb(known, listing)) || isSame(known));
    if (!home) {
      home = { listing, texts: new Map(listing.lines.map(({ number, text }) => [number, text])) };
      byPath.set(path, [...rivals, home]);
    }
    homes.set(listing, home);
    return home;
  }

  const runs: { home: Merged | null; steps: NumberedStep[] }[] = [];
  const visited = new Set<Merged>();
  flow.forEach((step, at) => {
    const candidates = [...ownListings(step), ...listingsOf(step.file)].map((each) =>
      merge(each, step.file),
    );
    const home = candidates.find(({ texts }) => step.line !== null && texts.has(step.line));
    const numbered = { ...step, number: at + 1 };
    const last = runs.at(-1);
    if (!home) runs.push({ home: null, steps: [numbered] });
    else if (home === last?.home) last.steps.push(numbered);
    else if (visited.has(home)) {
      // The flow has come back to a listing that is shown above, so this step brings only its own line.
      const code = step.code ?? home.texts.get(step.line)?.trim() ?? null;
      runs.push({ home: null, steps: [{ ...numbered, code, listings: [] }] });
    } else {
      visited.add(home);
      runs.push({ home, steps: [numbered] });
    }
  });
  for (const listing of [...flow.flatMap(({ listings }) => listings), ...snippets])
    merge(listing, listing.file);

  return {
    blocks: runs.map(({ home, steps }) => ({ listing: home?.listing ?? null, steps })),
    others: [...new Set(homes.values())]
      .filter((home) => !visited.has(home))
      .map(({ listing }) => listing),
  };
}
