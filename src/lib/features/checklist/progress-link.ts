// Writes the reader's marks into a progress link, and matches a link's marks to this share's findings.
import { viewerLinkTo } from '$lib/app/address/links.svelte.ts';
import { keysForLinkNames, linkNamesOf } from './link-names.ts';
import { readWriter } from '$lib/app/checklist/stored-writer.ts';
import type { ShareContext } from '$lib/app/context/share.ts';
import type { TaskContext } from '$lib/app/tasks/task.svelte.ts';
import type { Visit } from '$lib/app/visit/visit.svelte.ts';
import type { MarkMatch } from '$lib/core/checklist/carry.ts';
import { markById, type PortableMark } from '$lib/core/checklist/file.ts';
import { longestLink, marksOption, type LinkedMarks } from '$lib/core/checklist/link.ts';
import { signed } from '$lib/core/checklist/writers.ts';
import type { Mark } from '$lib/core/marks/mark.ts';
import { createYieldToMain, runYielding } from '$lib/core/time-slicing/slicer.ts';
import { loadFindings } from './checklist-file.ts';

export interface WrittenLink {
  /** Undefined if the link would be too long. */
  link: string | undefined;
  count: number;
  hasNotes: boolean;
}

/** The marks follow the `#`, so they reach no server. The link never holds the code, and its notes are not masked. */
export async function progressLink(
  { visit, checklist }: ShareContext,
  hasNotes: boolean,
): Promise<WrittenLink> {
  const writer = readWriter();
  const names = await runYielding(linkNamesOf(visit.share?.rows ?? []), createYieldToMain());
  const marks = [...checklist.marks].map(([key, mark]): [string, Mark] => [
    names.get(key) ?? key,
    signed(mark, writer),
  ]);
  // The link is to the viewer itself, since a portal's own address can't carry marks.
  const link = `${viewerLinkTo('share')}?marks=${await marksOption({ writer, hasNotes, marks })}`;
  return { link: link.length > longestLink ? undefined : link, count: marks.length, hasNotes };
}

export async function matchLinkMarks(
  visit: Visit,
  linked: LinkedMarks,
  steps: TaskContext,
): Promise<{ marks: PortableMark[]; matches: MarkMatch[] }> {
  const names = linked.marks.map(([name]) => name);
  const keys = await runYielding(
    keysForLinkNames(names, visit.share?.rows ?? []),
    steps.yieldToMain,
  );
  const { findings } = await loadFindings(visit, [], steps);
  const unmatched = new Map(findings.map((finding) => [finding.key, finding]));
  const matches: MarkMatch[] = [];
  const marks = linked.marks.map(([name, mark], at) => {
    // A finding that is not in the list, but that a chain names, is linked by its whole id.
    const now = unmatched.get(keys[at] ?? name);
    if (!now) return markById(name, mark);
    const before = { shortId: now.shortId, mark, traits: now.traits };
    unmatched.delete(now.key);
    matches.push({ before, now, certainty: 'sure' });
    return before;
  });
  return { marks, matches };
}
