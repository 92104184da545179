import type { Process } from './process.ts';

export type Output = Pick<Process, 'stderr'>;

export const exitCodes = { done: 0, failed: 1, misused: 2 };

/** A failure whose message is meant for the person at the terminal. */
export class Problem extends Error {
  constructor(
    message: string,
    readonly exitCode = exitCodes.failed,
  ) {
    super(message);
  }
}

export function misuse(message: string): Problem {
  return new Problem(message, exitCodes.misused);
}

/** Says what is probably a mistake, and lets the command go on. */
export function warn({ stderr }: Output, message: string): void {
  stderr.write(`warning: ${message}\n`);
}

const reasons = new Map([
  ['ENOENT', 'it does not exist'],
  ['EISDIR', 'it is a folder'],
  ['ENOTDIR', 'a file is where a folder should be'],
  ['EACCES', 'permission is denied'],
  ['EPERM', 'permission is denied'],
  ['EROFS', 'the disk is read-only'],
  ['ENOSPC', 'the disk is full'],
  ['EADDRINUSE', 'the port is in use; choose another with --port'],
  ['EADDRNOTAVAIL', 'this machine has no such address'],
  ['ENOTFOUND', 'the host name is unknown'],
  ['EAI_AGAIN', 'the host name could not be looked up'],
  ['ECONNREFUSED', 'the connection was refused'],
  ['ECONNRESET', 'the connection was broken off'],
  ['Z_BUF_ERROR', 'its compressed reply was cut short'],
]);

export function codeOf(error: unknown): string | undefined {
  if (!(error instanceof Error)) return undefined;
  return 'code' in error && typeof error.code === 'string' ? error.code : codeOf(error.cause);
}

/** Never the error's own message, which may quote a header or an address. */
export function reasonFor(error: unknown): string {
  const code = codeOf(error);
  return code === undefined ? 'the cause is unknown' : (reasons.get(code) ?? code);
}
