import type { Process } from './process.ts';

export type Output = Pick<Process, 'stderr'>;

/** `failed`: the work could not be done, as with a busy port. `misused`: a bad flag, argument or config file. */
export const exitCodes = { done: 0, failed: 1, misused: 2 };

/** A failure whose message is meant for the person at the terminal. */
export class CliError extends Error {
  constructor(
    message: string,
    readonly exitCode = exitCodes.failed,
  ) {
    super(message);
  }
}

export function usageError(message: string): CliError {
  return new CliError(message, exitCodes.misused);
}

/** Reports a probable mistake without stopping the command. */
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

/** Node's code for an error, such as `ENOENT`, from the error itself or from its cause. */
export function systemCodeOf(error: unknown): string | undefined {
  if (!(error instanceof Error)) return undefined;
  return 'code' in error && typeof error.code === 'string' ? error.code : systemCodeOf(error.cause);
}

/** Why a system call failed, as a clause. The error's own message is not used: it may quote a header or a URL. */
export function reasonFor(error: unknown): string {
  const code = systemCodeOf(error);
  return code === undefined ? 'the cause is unknown' : (reasons.get(code) ?? code);
}
