import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { parseConfig } from '../lib/core/config/parse.ts';
import { defaults, type Config } from '../lib/core/config/settings.ts';
import { readApiAddress } from './api-address.ts';
import { emptyFile, warningsAbout } from './config-warnings.ts';
import { misuse, reasonFor, warn, type Output } from './problem.ts';

export interface Flags {
  api?: string;
  config?: string;
}

export interface Settings {
  config: Config;
  /** Only what the file sets. This is what gets published, so that later defaults still apply. */
  given: Partial<Config>;
  api: string | undefined;
}

async function readConfig(file: string, output: Output): Promise<Omit<Settings, 'api'>> {
  // Just past parseConfig's limit, so that a huge file is refused without being read.
  const bytes = await buffer(createReadStream(file, { end: 1_000_000 })).catch((error: unknown) => {
    throw misuse(`Cannot read the config file ${file}: ${reasonFor(error)}.`);
  });
  const parsed = parseConfig(bytes);
  if ('problems' in parsed)
    throw misuse(parsed.problems.map((problem) => `${file}: ${problem}`).join('\n'));
  const isEmpty = !bytes.includes('{');
  for (const warning of isEmpty ? [emptyFile] : warningsAbout(parsed.config))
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
