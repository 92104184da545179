import password from '@inquirer/password';
import { createInterface } from 'node:readline';
import { tidyCode } from '../../lib/core/address/code.ts';

export type Io = Pick<NodeJS.Process, 'stdin' | 'stdout' | 'stderr' | 'env'>;

export interface Questions {
  /** Null when there is none to be had. */
  code(): Promise<string | null>;
  mayProbe(attempts: number): Promise<boolean>;
}

/** Questions go to standard error, so that the report can be piped. */
export function questionsOn(io: Io, probe: boolean): Questions {
  const streams = { input: io.stdin, output: io.stderr };
  return {
    async code() {
      const set = tidyCode(io.env.VULSHARE_CODE ?? '');
      if (set || !io.stdin.isTTY) return set || null;
      const message = 'Extraction code (Enter for none):';
      const typed = await password({ message }, streams).catch(() => '');
      return tidyCode(typed) || null;
    },
    async mayProbe(attempts) {
      if (probe || !io.stdin.isTTY) return probe;
      const lines = createInterface(streams);
      const answer = await new Promise<string>((resolve) => {
        lines.once('close', () => resolve(''));
        lines.question(
          `The code was refused. Send it under other usual field names? The service may count up to ${attempts} wrong attempts. [y/N] `,
          resolve,
        );
      });
      lines.close();
      return /^\s*y/i.test(answer);
    },
  };
}
