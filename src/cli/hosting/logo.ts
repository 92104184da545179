import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Config } from '../../lib/core/config/settings.ts';
import { systemCodeOf, usageError, reasonFor, warn, type Output } from '../errors.ts';

export interface Logo {
  /** Where the logo is published, relative to index.html. */
  path: string;
  type: string;
  bytes: Buffer;
}

const imageTypes = new Map([
  ['.svg', 'image/svg+xml'],
  ['.png', 'image/png'],
  ['.jpg', 'image/jpeg'],
  ['.jpeg', 'image/jpeg'],
  ['.gif', 'image/gif'],
  ['.webp', 'image/webp'],
  ['.avif', 'image/avif'],
  ['.ico', 'image/x-icon'],
]);
/** A path that needs no escaping and stays inside the site. A logo with any other path is published as `logo.EXT`. */
const plainPath = /^([a-z\d][\w.-]*\/)*[a-z\d][\w.-]*$/i;

/**
 * Reads the file that `brand.logo` names, relative to the config file. Null when there is nothing to publish: no logo,
 * a `data:` URL, a file of the build itself, or an absolute path that is left for another server to answer.
 */
export async function readLogo(
  { brand }: Config,
  configFile: string | undefined,
  siteDir: string,
  output: Output,
): Promise<Logo | null> {
  const setting = brand?.logo;
  if (setting === undefined || configFile === undefined || setting.startsWith('data:')) return null;
  const relativePath = setting.replace(/^\.?\//, '');
  const file = new URL(relativePath, pathToFileURL(configFile));
  if (setting.startsWith('/') && !existsSync(file)) {
    if (!existsSync(join(siteDir, relativePath)))
      warn(
        output,
        `${configFile}: the "brand.logo" ${setting} is not beside this file, so it shows only if something else serves that path.`,
      );
    return null;
  }
  const extension = extname(file.pathname).toLowerCase();
  const type = imageTypes.get(extension);
  if (!type)
    throw usageError(
      `${configFile}: "brand.logo" must end in one of ${[...imageTypes.keys()].join(', ')}.`,
    );
  const path = plainPath.test(relativePath) ? relativePath : `logo${extension}`;
  try {
    return { path, type, bytes: await readFile(file) };
  } catch (error) {
    if (systemCodeOf(error) === 'ENOENT' && existsSync(join(siteDir, path))) return null;
    throw usageError(
      `${configFile}: cannot read the "brand.logo" ${setting} from beside this file: ${reasonFor(error)}.`,
    );
  }
}

/** The settings, with `brand.logo` set to the path at which the logo is published. */
export function withLogo(given: Partial<Config>, logo: Logo | null): Partial<Config> {
  return logo ? { ...given, brand: { ...given.brand, logo: logo.path } } : given;
}
