// Findings share much: a category's description, a sink's listing, a fix. A report prints each once.
import type { Messages } from '../i18n/tables.ts';
import { caption, type Part, type Span } from './parts.ts';

/** Returns a link to the finding under which these parts were first printed, or null if they should be printed here. */
export type FirstSeen = (parts: Part[]) => Span | null;

/** Parts whose JSON is shorter than this are printed again, since a reference would take as much room. */
const shortestShared = 90;
/** Bounds the memory of a huge report. The least recently used text is forgotten, and printed again if it recurs. */
const maxRemembered = 5000;

export class Repeats {
  /** By the JSON of some parts, a link to the finding that printed them. The most recently used come last. */
  readonly #owners = new Map<string, Span>();

  /** The look-up for one finding, to which `owner` links. A finding never refers to itself. */
  firstSeenFor(owner: Span): FirstSeen {
    return (parts) => {
      const text = JSON.stringify(parts);
      if (text.length < shortestShared) return null;
      const first = this.#owners.get(text) ?? owner;
      this.#owners.delete(text);
      this.#owners.set(text, first);
      const [oldest = ''] = this.#owners.keys();
      if (this.#owners.size > maxRemembered) this.#owners.delete(oldest);
      return first === owner ? null : first;
    };
  }
}

/** Collects the names of what a finding leaves out as repeated, for one "same as…" line per earlier finding. */
export class Omissions {
  readonly #names = new Map<Span, string[]>();

  constructor(private readonly firstSeen?: FirstSeen) {}

  /** Whether the parts were printed before and should be left out. If so, their name is recorded. */
  omits(name: string, parts: Part[]): boolean {
    const first = this.firstSeen?.(parts);
    if (first) this.#names.set(first, [...(this.#names.get(first) ?? []), name]);
    return Boolean(first);
  }

  parts({ report }: Messages): Part[] {
    return [...this.#names].map(([first, names]) =>
      caption(report.labelled(report.list(names), report.sameAs), first),
    );
  }
}

/** Leaves out each run of parts, from one label to the next, that was printed before. */
export function withoutRepeatedRuns(
  parts: Part[],
  messages: Messages,
  firstSeen?: FirstSeen,
): Part[] {
  const runs: { name: Span | undefined; parts: Part[] }[] = [];
  for (const part of parts) {
    const name = part.type === 'paragraph' && part.tone === 'label' ? part.children[0] : undefined;
    const last = runs.at(-1);
    if (last && name === undefined && part.type !== 'facts') last.parts.push(part);
    else runs.push({ name, parts: [part] });
  }
  const omissions = new Omissions(firstSeen);
  const printed = runs.filter(
    ({ name, parts }) => typeof name !== 'string' || !omissions.omits(name, parts),
  );
  return [...omissions.parts(messages), ...printed.flatMap((run) => run.parts)];
}
