// A checklist on its way to a file, and a file's marks on their way into this share.
import type { Steps } from '$lib/app/tasks/task.svelte.ts';
import type { Visit } from '$lib/app/visit/visit.svelte.ts';
import { matchMarks, type MarkMatch } from '$lib/core/checklist/carry.ts';
import { portableMarks, type ChecklistFile } from '$lib/core/checklist/file.ts';
import { signed, type Writer } from '$lib/core/checklist/writers.ts';
import type { Marks } from '$lib/core/model/checklist.ts';
import type { Row } from '$lib/core/model/share.ts';
import { categoryKey, categoryOf } from '$lib/core/plan/fix-key.ts';
import { scanOf } from '$lib/core/retest/compare.ts';
import type { Compared } from '$lib/core/retest/comparison.ts';
import { runPaced } from '$lib/core/time-slicing/slicer.ts';

/** `lacking` counts the findings that mattered, and whose details could not be had. */
type Counted<T> = T & { lacking: number };

async function scanned(
  visit: Visit,
  rows: Row[],
  { snapshotOf, pause }: Steps,
): Promise<Counted<{ findings: Compared[] }>> {
  const { findings } = await runPaced(scanOf(await snapshotOf(visit, rows)), pause);
  const keys = new Set(rows.map(({ key }) => key));
  return {
    findings,
    lacking: findings.filter(({ key, reason }) => reason && keys.has(key)).length,
  };
}

export async function fileOf(
  visit: Visit,
  marks: Marks,
  writer: Writer,
  steps: Steps,
): Promise<Counted<{ file: ChecklistFile }>> {
  const marked = visit.rows.filter(({ key }) => marks.has(key));
  const { findings, lacking } = await scanned(visit, marked, steps);
  const portable = await runPaced(portableMarks(findings, marks), steps.pause);
  const file = {
    shareId: visit.shareId,
    project: visit.share?.project ?? null,
    writer: writer.name,
    writerId: writer.id,
    savedAt: new Date().toISOString(),
    marks: portable.map((each) => ({
      ...each,
      mark: signed(each.mark, writer),
    })),
  };
  return { file, lacking };
}

/** Details are fetched only where ids do not settle it, and only of the categories that are marked. */
export async function matchesIn(
  visit: Visit,
  { shareId, marks }: ChecklistFile,
  steps: Steps,
): Promise<Counted<{ matches: MarkMatch[] }>> {
  const isSameShare = shareId === visit.shareId;
  const matched = async (rows: Row[]): Promise<Counted<{ matches: MarkMatch[] }>> => {
    const { findings, lacking } = await scanned(visit, rows, steps);
    const matches = await runPaced(matchMarks(marks, findings, isSameShare), steps.pause);
    return { matches, lacking };
  };
  const byId = isSameShare && (await matched([]));
  if (byId && byId.matches.filter(({ certainty }) => certainty === 'sure').length === marks.length)
    return byId;
  const kinds = new Set([categoryKey(null), ...marks.map((m) => categoryKey(m.traits.category))]);
  return matched(visit.rows.filter(({ heading }) => kinds.has(categoryKey(categoryOf(heading)))));
}
