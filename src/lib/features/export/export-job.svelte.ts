import type { ShareContext } from '$lib/app/context/share.ts';
import type { Pause } from '$lib/app/details/fault-watch.svelte.ts';
import { buildSnapshot } from '$lib/app/tasks/build-snapshot.ts';
import { Task } from '$lib/app/tasks/task.svelte.ts';
import type { Config } from '$lib/core/config/settings.ts';
import type { ExportOptions } from '$lib/core/document/options.ts';
import { exportOptions } from './options.ts';
import { produce, type Choice, type Output } from './outputs.ts';
import { chosenBy, type Scope } from './scope.ts';

export interface Order extends Pick<ExportOptions, 'sarifCategory'> {
  choice: Choice;
  scope: Scope;
}

/** Each needs its details first, and a clipboard is no place for megabytes. */
export const maxCopied = 500;

/** One export at a time: fetches what is lacking, then makes what was ordered. */
export class ExportJob {
  readonly task: Task;
  result = $state.raw<Output & { order: Order }>();
  /** Tickets were asked for, for more than `maxCopied` findings. */
  isTooMany = $state(false);

  constructor(
    private readonly share: ShareContext,
    private readonly config: Config,
  ) {
    this.task = new Task(config);
  }

  /** Gives the text, if one was ordered. With `stoppedBy`, it uses what has loaded and asks for nothing. */
  async run(order: Order, stoppedBy?: Pause): Promise<string | undefined> {
    const { share, config } = this;
    const { choice, scope, ...settings } = order;
    const { rows, filter } = chosenBy(choice === 'json' ? 'whole' : scope, share);
    this.result = undefined;
    this.task.cancel();
    if ((this.isTooMany = choice === 'tickets' && rows.length > maxCopied)) return undefined;
    const output = await this.task.run(async (steps) => {
      const loaded = stoppedBy && (await buildSnapshot(share.visit, rows, config, stoppedBy));
      const snapshot = loaded ?? (await steps.snapshotOf(share.visit, rows));
      const options = { ...exportOptions(share, config), ...settings, filter };
      return produce(choice, snapshot, options, steps);
    });
    if (output) this.result = { ...output, order };
    // With no ticket to copy, the clipboard stays as it is.
    return output?.text || undefined;
  }
}
