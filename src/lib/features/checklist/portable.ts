// A checklist on its way to a file, and a file's marks on their way into this share.
import { messages } from '$lib/app/appearance/appearance.svelte.ts';
import type { Checklist } from '$lib/app/checklist/checklist.svelte.ts';
import type { Steps } from '$lib/app/tasks/task.svelte.ts';
import type { Visit } from '$lib/app/visit/visit.svelte.ts';
import { matchMarks, type MarkMatch } from '$lib/core/checklist/carry.ts';
import { filed } from '$lib/core/checklist/edits.ts';
import { checklistText, portableMarks, type ChecklistFile } from '$lib/core/checklist/file.ts';
import { signed, type Writer } from '$lib/core/checklist/writers.ts';
import { fileName } from '$lib/core/export/file-name.ts';
import { checklistFile } from '$lib/core/i18n/en/checklist-file.ts';
import type { Row, Share } from '$lib/core/model/share.ts';
import { categoryKey, categoryOf } from '$lib/core/plan/fix-key.ts';
import { scanOf } from '$lib/core/retest/compare.ts';
import type { Compared } from '$lib/core/retest/comparison.ts';
import { runPaced, type YieldToMain } from '$lib/core/time-slicing/slicer.ts';
import { download } from '$lib/ui/browser/download.ts';

/** `lacking` counts the findings that mattered, and whose details could not be had. */
type Counted<T> = T & { lacking: number };

/** The report's findings, with the details of these rows. */
export async function scanned(
  visit: Visit,
  rows: Row[],
  { snapshotOf, yieldToMain }: Steps,
): Promise<Counted<{ findings: Compared[] }>> {
  const { findings } = await runPaced(scanOf(await snapshotOf(visit, rows)), yieldToMain);
  const keys = new Set(rows.map(({ key }) => key));
  return {
    findings,
    lacking: findings.filter(({ key, reason }) => reason && keys.has(key)).length,
  };
}

/** Hands the checklist to the browser as a file, and answers its name. `findings` give the marks their places. */
export async function saveChecklist(
  checklist: Checklist,
  { about, findings }: { about?: Pick<Share, 'title' | 'project'> | null; findings: Compared[] },
  writer: Writer,
  yieldToMain: YieldToMain,
): Promise<string> {
  const { shareId, marks } = checklist;
  const portable = await runPaced(portableMarks(findings, marks), yieldToMain);
  await yieldToMain();
  const file = {
    shareId,
    project: about?.project ?? null,
    writer: writer.name,
    writerId: writer.id,
    savedAt: new Date().toISOString(),
    marks: portable.map((each) => ({ ...each, mark: signed(each.mark, writer) })),
  };
  const name = fileName(about?.title ?? file.project, file.savedAt, 'json', [
    'checklist',
    writer.name,
  ]);
  const text = checklistText(file, messages(checklistFile).about);
  download(new Blob([text], { type: 'application/json' }), name);
  checklist.change([...marks].map(([key, mark]) => [key, filed(mark)]));
  return name;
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
    const matches = await runPaced(matchMarks(marks, findings, isSameShare), steps.yieldToMain);
    return { matches, lacking };
  };
  const byId = isSameShare && (await matched([]));
  if (byId && byId.matches.filter(({ certainty }) => certainty === 'sure').length === marks.length)
    return byId;
  const kinds = new Set([categoryKey(null), ...marks.map((m) => categoryKey(m.traits.category))]);
  return matched(visit.rows.filter(({ heading }) => kinds.has(categoryKey(categoryOf(heading)))));
}
