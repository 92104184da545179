// Marking in bulk, saving, exporting, a finding's menu and the retest.
export { pinMarks } from '$lib/app/checklist/pin-marks.ts';
export { default as MergeFile } from '$lib/features/checklist/MergeFile.svelte';
export { writeReply } from '$lib/features/checklist/reply.ts';
export { default as ReplyEditor } from '$lib/features/checklist/ReplyEditor.svelte';
export { default as SaveChecklist } from '$lib/features/checklist/SaveChecklist.svelte';
export { default as ExportMenu } from '$lib/features/export/ExportMenu.svelte';
export { default as RetestPage } from '$lib/features/retest/RetestPage.svelte';
export { default as SelectionActions } from '$lib/features/selection/SelectionActions.svelte';
export { openFile } from '$lib/features/snapshot/open-file.ts';
export { default as UseFinding } from '$lib/features/use-finding/UseFinding.svelte';
