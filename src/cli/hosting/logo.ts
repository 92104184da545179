import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Config } from '../../lib/core/config/settings.ts';
import { codeOf, misuse, reasonFor, warn, type Output } from '../problem.ts';

export interface Logo {
  /** Where it is published, relative to index.html. */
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
const plainPath = /^([a-z\d][\w.-]*\/)*[a-z\d][\w.-]*$/i;

/** The file that `brand.logo` names, from beside the config file. */
export async function readLogo(
  { brand }: Config,
  configFile: string | undefined,
  siteDir: string,
  output: Output,
): Promise<Logo | null> {
  const named = brand?.logo;
  if (named === undefined || configFile === undefined || named.startsWith('data:')) return null;
  const inSite = named.replace(/^\.?\//, '');
  const file = new URL(inSite, pathToFileURL(configFile));
  if (named.startsWith('/') && !existsSync(file)) {
    if (!existsSync(join(siteDir, inSite)))
      warn(
        output,
        `${configFile}: the "brand.logo" ${named} is not beside this file, so it shows only if something else serves that path.`,
      );
    return null;
  }
  const extension = extname(file.pathname).toLowerCase();
  const type = imageTypes.get(extension);
  if (!type)
    throw misuse(
      `${configFile}: "brand.logo" must end in one of ${[...imageTypes.keys()].join(', ')}.`,
    );
  const path = plainPath.test(inSite) ? inSite : `logo${extension}`;
  try {
    return { path, type, bytes: await readFile(file) };
  } catch (error) {
    if (codeOf(error) === 'ENOENT' && existsSync(join(siteDir, path))) return null;
    throw misuse(
      `${configFile}: cannot read the "brand.logo" ${named} from beside this file: ${reasonFor(error)}.`,
    );
  }
}

export function withLogo(given: Partial<Config>, logo: Logo | null): Partial<Config> {
  return logo ? { ...given, brand: { ...given.brand, logo: logo.path } } : given;
}
