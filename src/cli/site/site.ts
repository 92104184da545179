import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';
import { refuseOtherPrefix } from '../api-address.ts';
import { readLogo, withLogo } from '../hosting/logo.ts';
import { exactPolicy, readPageSources, withPolicy } from '../hosting/policy.ts';
import { lookUpSignIn } from '../hosting/sign-in.ts';
import { warn } from '../errors.ts';
import type { Process } from '../process.ts';
import { readSettings, type Flags } from '../settings.ts';
import { claimFolder, readFiles, writeFiles, type Files } from './folder.ts';
import { notFoundPage, notFoundScriptHash } from './not-found-page.ts';
import { caddyRules, headerRules, nginxRules } from './rules.ts';

/** config.json gets no compressed copies: an operator may edit it, and a stale copy would be served instead. */
async function addCompressedCopies(files: Files): Promise<void> {
  const texts = [...files].filter(
    ([path]) => /\.(html|js|css|json|svg|ts|txt)$/.test(path) && path !== 'config.json',
  );
  await Promise.all(
    texts.map(async ([path, contents]) => {
      files.set(`${path}.gz`, await promisify(gzip)(contents, { level: 9 }));
      files.set(`${path}.br`, await promisify(brotliCompress)(contents));
    }),
  );
}

export async function site(
  folder: string,
  flags: Flags,
  siteDir: string,
  process: Process,
): Promise<void> {
  const { stdout } = process;
  const earlier = await claimFolder(folder);
  // An upgrade with no --config must not undo the operator's settings.
  const ownConfig = join(folder, 'config.json');
  const configFile = flags.config ?? (existsSync(ownConfig) ? ownConfig : undefined);
  const { api, ...settings } = await readSettings({ api: flags.api, config: configFile }, process);
  refuseOtherPrefix(api, settings.config.apiPrefix);
  const fromFlags = api === undefined ? {} : { baseUrl: api };
  const config = { ...settings.config, ...fromFlags };
  const logo = await readLogo(config, configFile, siteDir, process);
  const page = await readPageSources(siteDir);
  const signIn = await lookUpSignIn(config);
  const policy = exactPolicy(page, config, signIn.origin);

  const files = await readFiles(siteDir);
  // The policy goes into the page too, for a host that can't send headers.
  files.set('index.html', withPolicy(String(files.get('index.html')), policy));
  const published = withLogo({ ...settings.given, ...fromFlags }, logo);
  files.set('config.json', `${JSON.stringify(published, null, 2)}\n`);
  // A logo that the operator put in the folder is left out of the manifest, so that no later run removes it.
  if (logo && (earlier.includes(logo.path) || !existsSync(join(folder, logo.path))))
    files.set(logo.path, logo.bytes);
  // A static host sends the policy in `_headers` with 404.html too, so it must allow that page's script.
  const scriptHashes = [...page.scriptHashes, notFoundScriptHash];
  const staticPolicy = exactPolicy({ ...page, scriptHashes }, config, signIn.origin);
  files.set('_headers', headerRules(staticPolicy, [...files.keys()]));
  await addCompressedCopies(files);
  files.set('404.html', notFoundPage);
  files.set('_nginx.conf', nginxRules(policy, config));
  files.set('_caddy.conf', caddyRules(policy, config));
  await writeFiles(folder, files, earlier);

  stdout.write(`Wrote ${files.size} files to ${folder}\n`);
  if (configFile !== flags.config) stdout.write(`Kept the settings in ${ownConfig}\n`);
  stdout.write(
    URL.canParse(config.baseUrl)
      ? `Browsers will call ${config.baseUrl}${config.apiPrefix}, which must allow the site's origin (CORS).\n`
      : `Browsers will call ${config.baseUrl}${config.apiPrefix} on the site's own origin, so its host must pass that to the service.\n`,
  );
  if (signIn.warning) warn(process, signIn.warning);
}
