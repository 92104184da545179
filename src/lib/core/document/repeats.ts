// Findings share much: a category's description, a sink's listing, a fix. A report prints each once.
import type { Messages } from '../i18n/tables.ts';
import { caption, type Part, type Span } from './parts.ts';

/** The finding that these parts were first printed under. Null if this is the first time. */
export type FirstSeen = (parts: Part[]) => Span | null;

/** Anything shorter, as JSON, takes no more room than saying where it is. */
const shortest = 90;
/** Bounds the memory of a huge report. A text that has not come up for this long is printed again. */
const remembered = 5000;

export class Repeats {
  readonly #owners = new Map<string, Span>();

  /** A finding never refers to itself. */
  under(owner: Span): FirstSeen {
    return (parts) => {
      const text = JSON.stringify(parts);
      if (text.length < shortest) return null;
      const first = this.#owners.get(text) ?? owner;
      this.#owners.delete(text);
      this.#owners.set(text, first);
      const [oldest = ''] = this.#owners.keys();
      if (this.#owners.size > remembered) this.#owners.delete(oldest);
      return first === owner ? null : first;
    };
  }
}

/** The names of what is left out, by where it was printed. */
export class Omissions {
  readonly #names = new Map<Span, string[]>();

  constructor(private readonly firstSeen?: FirstSeen) {}

  /** Answers whether the parts are left out. */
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
export function labelledOnce(parts: Part[], messages: Messages, firstSeen?: FirstSeen): Part[] {
  const runs: { name: Span | undefined; parts: Part[] }[] = [];
  for (const part of parts) {
    const name = part.type === 'paragraph' && part.tone === 'label' ? part.children[0] : undefined;
    const last = runs.at(-1);
    if (last && name === undefined && part.type !== 'facts') last.parts.push(part);
    else runs.push({ name, parts: [part] });
  }
  const omissions = new Omissions(firstSeen);
  const kept = runs.filter(
    ({ name, parts }) => typeof name !== 'string' || !omissions.omits(name, parts),
  );
  return [...omissions.parts(messages), ...kept.flatMap((run) => run.parts)];
}
