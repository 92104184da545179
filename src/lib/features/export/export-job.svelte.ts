import type { ShareContext } from '$lib/app/context/share.ts';
import type { Pause } from '$lib/app/details/fault-watch.svelte.ts';
import { buildSnapshot } from '$lib/app/tasks/build-snapshot.ts';
import { Task } from '$lib/app/tasks/task.svelte.ts';
import type { Config } from '$lib/core/config/settings.ts';
import type { ExportOptions } from '$lib/core/document/options.ts';
import { exportOptions } from './options.ts';
import { makeOutput, type ExportChoice, type Output } from './outputs.ts';
import { rowsInScope, type ExportScope } from './scope.ts';

export interface ExportRequest extends Pick<ExportOptions, 'sarifCategory'> {
  choice: ExportChoice;
  scope: ExportScope;
}

/** The most findings whose tickets can be copied. Each needs its details, and megabytes don't suit a clipboard. */
export const maxCopiedFindings = 500;

/** Runs one export at a time: loads the missing details, then makes the output. */
export class ExportJob {
  readonly task: Task;
  result = $state.raw<Output & { request: ExportRequest }>();
  /** The reader asked to copy the tickets of more than `maxCopiedFindings` findings. */
  isTooMany = $state(false);

  constructor(
    private readonly share: ShareContext,
    private readonly config: Config,
  ) {
    this.task = new Task(config);
  }

  /** Returns the text, for a choice that is copied. With `stoppedBy`, it uses what has loaded and requests nothing. */
  async run(request: ExportRequest, stoppedBy?: Pause): Promise<string | undefined> {
    const { share, config } = this;
    const { choice, scope, ...settings } = request;
    // A snapshot is never filtered.
    const { rows, filter } = rowsInScope(choice === 'json' ? 'whole' : scope, share);
    this.result = undefined;
    this.task.cancel();
    const isTooMany = choice === 'tickets' && rows.length > maxCopiedFindings;
    this.isTooMany = isTooMany;
    if (isTooMany) return undefined;
    const output = await this.task.run(async (steps) => {
      const loaded = stoppedBy && (await buildSnapshot(share.visit, rows, config, stoppedBy));
      const snapshot = loaded ?? (await steps.snapshotOf(share.visit, rows));
      const options = { ...exportOptions(share, config), ...settings, filter };
      return makeOutput(choice, snapshot, options, steps);
    });
    if (output) this.result = { ...output, request };
    // With no ticket to copy, the clipboard stays as it is.
    return output?.text || undefined;
  }
}
