// Reads the two flags that every command takes: --config and --api.
import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { maxConfigBytes, parseConfig } from '../lib/core/config/parse.ts';
import { defaults, type Config } from '../lib/core/config/settings.ts';
import { readApiAddress } from './api-address.ts';
import { emptyFileWarning, warningsAbout } from './config-warnings.ts';
import { usageError, reasonFor, warn, type Output } from './errors.ts';

export interface Flags {
  api?: string;
  config?: string;
}

export interface Settings {
  config: Config;
  /** Only the settings in the file. The site publishes these, so that a later version's defaults still apply. */
  given: Partial<Config>;
  api: string | undefined;
}

async function readConfig(file: string, output: Output): Promise<Omit<Settings, 'api'>> {
  // Reads at most one byte past `parseConfig`'s size limit, so that a huge file is refused without being read in full.
  const bytes = await buffer(createReadStream(file, { end: maxConfigBytes })).catch(
    (error: unknown) => {
      throw usageError(`Cannot read the config file ${file}: ${reasonFor(error)}.`);
    },
  );
  const parsed = parseConfig(bytes);
  if ('problems' in parsed)
    throw usageError(parsed.problems.map((problem) => `${file}: ${problem}`).join('\n'));
  const isEmpty = !bytes.includes('{');
  for (const warning of isEmpty ? [emptyFileWarning] : warningsAbout(parsed.config))
    warn(output, `${file}: ${warning}`);
  return parsed;
}

export async function readSettings(flags: Flags, output: Output): Promise<Settings> {
  const { config, given } =
    flags.config === undefined
      ? { config: defaults, given: {} }
      : await readConfig(flags.config, output);
  const api = flags.api === undefined ? undefined : readApiAddress(flags.api, config.apiPrefix);
  return { config, given, api };
}
