// Marking in bulk, saving and keeping, exporting, a finding's menu and the retest.
export { pinMarks } from '$lib/app/checklist/pin-marks.ts';
export { default as MergeFile } from '$lib/features/checklist/MergeFile.svelte';
export { default as MergeLink } from '$lib/features/checklist/MergeLink.svelte';
export { progressLink } from '$lib/features/checklist/progress-link.ts';
export { default as ProgressLink } from '$lib/features/checklist/ProgressLink.svelte';
export { writeReply } from '$lib/features/checklist/reply.ts';
export { default as ReplyEditor } from '$lib/features/checklist/ReplyEditor.svelte';
export { default as SaveChecklist } from '$lib/features/checklist/SaveChecklist.svelte';
export { default as ExportMenu } from '$lib/features/export/ExportMenu.svelte';
export { default as SaveCopy } from '$lib/features/export/SaveCopy.svelte';
export { default as ForgetPanel } from '$lib/features/my-reports/ForgetPanel.svelte';
export { default as KeepPanel } from '$lib/features/my-reports/KeepPanel.svelte';
export { default as KeptOffer } from '$lib/features/my-reports/KeptOffer.svelte';
export { default as LockQuestion } from '$lib/features/my-reports/LockQuestion.svelte';
export { default as RetestPage } from '$lib/features/retest/RetestPage.svelte';
export { default as SelectionActions } from '$lib/features/selection/SelectionActions.svelte';
export { openFile } from '$lib/features/snapshot/open-file.ts';
export { default as UseFinding } from '$lib/features/use-finding/UseFinding.svelte';
