// Saves the checklist as a file, and matches a file's marks to this share's findings.
import { messages } from '$lib/app/appearance/appearance.svelte.ts';
import type { Checklist } from '$lib/app/checklist/checklist.svelte.ts';
import type { TaskContext } from '$lib/app/tasks/task.svelte.ts';
import type { Visit } from '$lib/app/visit/visit.svelte.ts';
import { matchMarks, type MarkMatch } from '$lib/core/checklist/carry.ts';
import { savedToFile } from '$lib/core/checklist/edits.ts';
import { checklistText, portableMarks, type ChecklistFile } from '$lib/core/checklist/file.ts';
import { signed, type Writer } from '$lib/core/checklist/writers.ts';
import { fileName } from '$lib/core/export/file-name.ts';
import { checklistFile } from '$lib/core/i18n/en/checklist-file.ts';
import type { Row, Share } from '$lib/core/model/share.ts';
import { categoryKey, categoryOf } from '$lib/core/plan/fix-key.ts';
import { scanOf } from '$lib/core/retest/compare.ts';
import type { ScanFinding } from '$lib/core/retest/comparison.ts';
import { runYielding, type YieldToMain } from '$lib/core/time-slicing/slicer.ts';
import { download } from '$lib/ui/browser/download.ts';

/** `missingDetails` counts the findings whose details were needed, but could not be loaded. */
type WithMissingCount<T> = T & { missingDetails: number };

/** Loads the details of `rows`, and returns all of the report's findings in the form that a retest compares. */
export async function loadFindings(
  visit: Visit,
  rows: Row[],
  { snapshotOf, yieldToMain }: TaskContext,
): Promise<WithMissingCount<{ findings: ScanFinding[] }>> {
  const { findings } = await runYielding(scanOf(await snapshotOf(visit, rows)), yieldToMain);
  const keys = new Set(rows.map(({ key }) => key));
  return {
    findings,
    missingDetails: findings.filter(({ key, reason }) => reason && keys.has(key)).length,
  };
}

/** Downloads the checklist as a file, and returns the file's name. `findings` say where each marked finding is. */
export async function saveChecklist(
  checklist: Checklist,
  { about, findings }: { about?: Pick<Share, 'title' | 'project'> | null; findings: ScanFinding[] },
  writer: Writer,
  yieldToMain: YieldToMain,
): Promise<string> {
  const { shareId, marks } = checklist;
  const portable = await runYielding(portableMarks(findings, marks), yieldToMain);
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
  // Records that a file holds these marks, so that they don't count as unsaved.
  checklist.change([...marks].map(([key, mark]) => [key, savedToFile(mark)]));
  return name;
}

/** Matches by id if that settles every mark. Otherwise it loads details, but only for the categories with marks. */
export async function matchFileMarks(
  visit: Visit,
  { shareId, marks }: ChecklistFile,
  steps: TaskContext,
): Promise<WithMissingCount<{ matches: MarkMatch[] }>> {
  const isSameShare = shareId === visit.shareId;
  const matchAfterLoading = async (
    rows: Row[],
  ): Promise<WithMissingCount<{ matches: MarkMatch[] }>> => {
    const { findings, missingDetails } = await loadFindings(visit, rows, steps);
    const matches = await runYielding(matchMarks(marks, findings, isSameShare), steps.yieldToMain);
    return { matches, missingDetails };
  };
  if (isSameShare) {
    const byId = await matchAfterLoading([]);
    const sure = byId.matches.filter(({ certainty }) => certainty === 'sure');
    if (sure.length === marks.length) return byId;
  }
  // A row with no category could be any mark's finding, so its details are loaded too.
  const categories = new Set([
    categoryKey(null),
    ...marks.map(({ traits }) => categoryKey(traits.category)),
  ]);
  return matchAfterLoading(
    visit.rows.filter(({ heading }) => categories.has(categoryKey(categoryOf(heading)))),
  );
}
