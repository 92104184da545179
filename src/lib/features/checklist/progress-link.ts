// The reader's marks on their way into a link, and a link's on their way into this report.
import { viewerLinkTo } from '$lib/app/address/links.svelte.ts';
import { keysNamed, linkedNamesOf } from './linked-names.ts';
import { readWriter } from '$lib/app/checklist/stored-writer.ts';
import type { ShareContext } from '$lib/app/context/share.ts';
import type { Steps } from '$lib/app/tasks/task.svelte.ts';
import type { Visit } from '$lib/app/visit/visit.svelte.ts';
import type { MarkMatch } from '$lib/core/checklist/carry.ts';
import { markById, type PortableMark } from '$lib/core/checklist/file.ts';
import { longestLink, marksOption, type LinkedMarks } from '$lib/core/checklist/link.ts';
import { signed } from '$lib/core/checklist/writers.ts';
import type { Mark } from '$lib/core/marks/mark.ts';
import { pacer, runPaced } from '$lib/core/time-slicing/slicer.ts';
import { scanned } from './portable.ts';

export interface Linked {
  /** Undefined where it would be too long. */
  link: string | undefined;
  count: number;
  hasNotes: boolean;
}

export async function progressLink(
  { visit, checklist }: ShareContext,
  hasNotes: boolean,
): Promise<Linked> {
  const writer = readWriter();
  const names = await runPaced(linkedNamesOf(visit.share?.rows ?? []), pacer());
  const marks = [...checklist.marks].map(([key, mark]): [string, Mark] => [
    names.get(key) ?? key,
    signed(mark, writer),
  ]);
  // A portal's address has no place for marks.
  const link = `${viewerLinkTo('share')}?marks=${await marksOption({ writer, hasNotes, marks })}`;
  return { link: link.length > longestLink ? undefined : link, count: marks.length, hasNotes };
}

export async function matchLinked(
  visit: Visit,
  linked: LinkedMarks,
  steps: Steps,
): Promise<{ marks: PortableMark[]; matches: MarkMatch[] }> {
  const names = linked.marks.map(([name]) => name);
  const keys = await runPaced(keysNamed(names, visit.share?.rows ?? []), steps.yieldToMain);
  const { findings } = await scanned(visit, [], steps);
  const left = new Map(findings.map((finding) => [finding.key, finding]));
  const matches: MarkMatch[] = [];
  const marks = linked.marks.map(([name, mark], at) => {
    // A finding that only a chain names goes by its whole id.
    const now = left.get(keys[at] ?? name);
    if (!now) return markById(name, mark);
    const before = { shortId: now.shortId, mark, traits: now.traits };
    left.delete(now.key);
    matches.push({ before, now, certainty: 'sure' });
    return before;
  });
  return { marks, matches };
}
