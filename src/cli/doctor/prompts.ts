import password from '@inquirer/password';
import { createInterface } from 'node:readline';
import { tidyCode } from '../../lib/core/address/code.ts';

export type Terminal = Pick<NodeJS.Process, 'stdin' | 'stdout' | 'stderr' | 'env'>;

export interface Prompts {
  /** The extraction code, from VULSHARE_CODE or a hidden prompt. Null if none is given. */
  code(): Promise<string | null>;
  /** Whether the code may be sent under other field names. The service may count each as a wrong attempt. */
  mayProbe(attempts: number): Promise<boolean>;
}

/** Prompts go to standard error, so that the report can be piped. */
export function createPrompts(terminal: Terminal, probe: boolean): Prompts {
  const streams = { input: terminal.stdin, output: terminal.stderr };
  return {
    async code() {
      const fromEnvironment = tidyCode(terminal.env.VULSHARE_CODE ?? '');
      if (fromEnvironment) return fromEnvironment;
      if (!terminal.stdin.isTTY) return null;
      const message = 'Extraction code (Enter for none):';
      const typed = await password({ message }, streams).catch(() => '');
      return tidyCode(typed) || null;
    },
    async mayProbe(attempts) {
      if (probe) return true;
      if (!terminal.stdin.isTTY) return false;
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
