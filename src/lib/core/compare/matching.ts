import { fileText, routeText } from '../model/finding.ts';
import type { Entry } from '../snapshot/entries.ts';

/** What a finding can be recognised by. Null is unknown, and never equals anything. */
interface Traits {
  entry: Entry;
  id: string | null;
  kind: string | null;
  file: string | null;
  line: number | null;
  endpoint: string | null;
  description: string | null;
}

export interface Match {
  before: Entry;
  now: Entry;
  matchedBy: 'id' | 'place';
  ambiguous: boolean;
}

interface Pass {
  /** Findings with equal keys are paired. */
  key: (traits: Traits) => unknown[] | null;
  /** With this, only a lone candidate on each side is paired, and only if it passes. */
  accept?: (before: Traits, now: Traits) => boolean;
}

function traitsOf(entry: Entry): Traits {
  const { id, category, title, place, description } = entry.finding;
  return {
    entry,
    id,
    kind: (category ?? title)?.trim().toLowerCase() ?? null,
    file: place?.file ?? fileText(entry.finding),
    line: place?.line ?? null,
    endpoint: routeText(entry.finding),
    description,
  };
}

const area = ({ kind, file, endpoint }: Traits): unknown[] | null =>
  kind !== null && (file ?? endpoint) !== null ? [kind, file, endpoint] : null;
const spot = (traits: Traits): unknown[] | null => area(traits)?.concat(traits.line) ?? null;
const plus = (key: unknown[] | null, part: string | null): unknown[] | null =>
  key && part !== null ? [...key, part] : null;

/** A rescan may hand an old id to another finding, so an id counts only if little contradicts it. */
function couldBeOne(before: Traits, now: Traits): boolean {
  const verdicts = (...names: (keyof Traits)[]): boolean[] =>
    names.flatMap((name) =>
      before[name] === null || now[name] === null ? [] : before[name] === now[name],
    );
  const places = verdicts('file', 'endpoint');
  const sameText = verdicts('description').includes(true);
  const named = before.entry.finding.category !== null && now.entry.finding.category !== null;
  if (!verdicts('kind').includes(false))
    return sameText || places.length === 0 || places.includes(true);
  // A title may be reworded, but another category is another finding unless all else agrees.
  if (places.length === 0) return sameText || !named;
  return !places.includes(false) && (sameText || !verdicts('line').includes(false));
}

const oneLacks =
  (name: 'file' | 'endpoint') =>
  (before: Traits, now: Traits): boolean =>
    [before, now].some((side) => side[name] === null && side.entry.state !== 'whole');

/** The surest evidence first. Each pass sees only what the earlier ones left. */
const passes: Pass[] = [
  { key: (t) => [t.id, t.kind, t.file, t.line, t.endpoint, t.description] },
  { key: (t) => plus(plus(area(t), t.id), t.description) },
  { key: (t) => plus(spot(t), t.description) },
  { key: (t) => plus(spot(t), t.id) },
  { key: (t) => plus(area(t), t.description) },
  { key: spot },
  { key: (t) => plus(area(t), t.id) },
  { key: area },
  { key: (t) => plus([], t.id), accept: couldBeOne },
  // A summary may give only half of the place that the details give.
  { key: (t) => plus(plus([], t.kind), t.endpoint), accept: oneLacks('file') },
  { key: (t) => plus(plus([], t.kind), t.file), accept: oneLacks('endpoint') },
];

function groupsOf(side: Set<Traits>, { key }: Pass): Map<string, Traits[]> {
  const groups = new Map<string, Traits[]>();
  for (const traits of side) {
    const parts = key(traits);
    if (!parts) continue;
    const name = JSON.stringify(parts);
    if (!groups.get(name)?.push(traits)) groups.set(name, [traits]);
  }
  return groups;
}

const byLine = (group: Traits[]): Traits[] => group.sort((a, b) => (a.line ?? 0) - (b.line ?? 0));

/** Pairs each finding with at most one of the other side. The map's keys are entries of `now`. */
export function matchesOf(before: Entry[], now: Entry[]): Map<Entry, Match> {
  const earlier = new Set(before.map(traitsOf));
  const later = new Set(now.map(traitsOf));
  const matches = new Map<Entry, Match>();
  for (const pass of passes) {
    const candidates = groupsOf(earlier, pass);
    for (const [name, group] of groupsOf(later, pass)) {
      const rivals = byLine(candidates.get(name) ?? []);
      const ambiguous = rivals.length > 1 || group.length > 1;
      byLine(group).forEach((one, at) => {
        const other = rivals[at];
        if (!other || (pass.accept && (ambiguous || !pass.accept(other, one)))) return;
        const matchedBy = one.id !== null && one.id === other.id ? 'id' : 'place';
        matches.set(one.entry, { before: other.entry, now: one.entry, matchedBy, ambiguous });
        earlier.delete(other);
        later.delete(one);
      });
    }
  }
  return matches;
}
