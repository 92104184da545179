import { linkTo } from '$lib/app/address/links.svelte.ts';
import { messages } from '$lib/app/appearance/appearance.svelte.ts';
import type { ShareContext } from '$lib/app/context/share.ts';
import { buildSnapshot } from '$lib/app/tasks/build-snapshot.ts';
import { replyText } from '$lib/core/checklist/reply.ts';
import type { Config } from '$lib/core/config/settings.ts';
import { contentsOf } from '$lib/core/document/contents.ts';
import { checklistFile } from '$lib/core/i18n/en/checklist-file.ts';
import { createYieldToMain } from '$lib/core/time-slicing/slicer.ts';
import { exportOptions } from '$lib/features/export/options.ts';

/**
 * Writes the reader's message to the assessor. `about` is the key of the finding whose page it is written from.
 * The message names each finding by its short id, so no details have to be loaded.
 */
export async function writeReply(
  share: ShareContext,
  config: Config,
  about?: string,
): Promise<string | undefined> {
  const { visit } = share;
  const snapshot = await buildSnapshot(visit, [], config);
  if (!snapshot) return undefined;
  const contents = await contentsOf(snapshot, exportOptions(share, config), createYieldToMain());
  const link = visit.saved ? null : linkTo('share');
  return replyText(contents, link, messages(checklistFile).reply, about);
}
