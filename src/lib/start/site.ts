import { defaults, type Config } from '../config/settings.ts';
import type { HeadStart } from './head-start.ts';

interface Site {
  config: Config;
  /** Why config.json can't be used. Null when it could not be fetched at all. */
  problems: string[] | null;
  /** The demo service's offer, while it runs. */
  demo: string | null;
}

/** Filled once, before any page shows. */
export const site: Site = { config: defaults, problems: [], demo: null };

export async function readSite(start: HeadStart): Promise<void> {
  const file = await start.file;
  site.demo = file?.demo ?? null;
  if (file?.config) site.config = file.config;
  // Falling back to the defaults could send a code to the wrong place.
  else if (!file) site.problems = null;
  else {
    const parsed = (await import('../config/parse.ts')).parseConfig(file.bytes);
    if ('problems' in parsed) site.problems = parsed.problems;
    else site.config = parsed.config;
  }
}
