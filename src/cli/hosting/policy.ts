// The page's Content-Security-Policy. The build writes a loose one (scripts/page.js), because it can't know the
// service or the sign-in provider. `serve` and `site` know both from the config, and apply an exact one.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Config } from '../../lib/core/config/settings.ts';
import { usageError, CliError, reasonFor } from '../errors.ts';

/** What only the build knows: the hashes of the page's inline scripts and styles. */
export interface PageSources {
  scriptHashes: string[];
  styles: string[];
}

const policyTag = /<meta\s[^>]*http-equiv="content-security-policy"[^>]*>/i;

/** The policy as a `<meta>` tag, without `frame-ancestors`: a browser ignores that directive there, with a warning. */
export const policyTagFor = (policy: string): string =>
  `<meta http-equiv="content-security-policy" content="${policy.replace(/; frame-ancestors [^;]*/, '')}">`;

/** The built page, with `policy` in place of its loose policy. */
export const withPolicy = (page: string, policy: string): string =>
  page.replace(policyTag, () => policyTagFor(policy));

/** Reads the hashes from the loose policy in the built index.html. */
export async function readPageSources(siteDir: string): Promise<PageSources> {
  const file = join(siteDir, 'index.html');
  const page = await readFile(file, 'utf8').catch((error: unknown) => {
    throw new CliError(`Cannot read ${file}: ${reasonFor(error)}. Run "npm run build".`);
  });
  const tag = policyTag.exec(page)?.[0] ?? '';
  const policy = /\scontent="([^"]*)"/.exec(tag)?.[1]?.replace(/&(#39|#x27|apos);/g, "'");
  if (!policy) throw new CliError(`${file} has no Content-Security-Policy. Run "npm run build".`);
  const directives = policy.split(';').map((directive) => directive.trim().split(/\s+/));
  const sources = (name: string): string[] =>
    directives.find(([first]) => first === name)?.slice(1) ?? ["'self'"];
  return {
    scriptHashes: sources('script-src').filter((source) => /^'sha\d+-/.test(source)),
    styles: sources('style-src'),
  };
}

function serviceOrigins({ baseUrl }: Config): string[] {
  if (!URL.canParse(baseUrl)) return [];
  const { origin } = new URL(baseUrl);
  // `new URL` lets a host hold quotes and semicolons, which would end a directive.
  if (/[^\w.:/[\]-]/.test(origin)) throw usageError(`"baseUrl" has no valid host: ${origin}`);
  return [origin];
}

/** With no `frameAncestors` the directive is left out, so any site may frame the page. */
function frameAncestorSources({ frameAncestors }: Config): string[] {
  if (!frameAncestors) return [];
  const allowed = frameAncestors.filter((source) => source !== "'none'");
  return allowed.length > 0 ? allowed : ["'none'"];
}

/**
 * Sign-in adds only the provider's origin and `blob:` workers. The other sources that Clerk documents (its images,
 * inline styles and bot checks) are left out on purpose: the viewer shows none of Clerk's components, and they would
 * let more parties run scripts beside a report and its extraction code.
 */
export function exactPolicy(page: PageSources, config: Config, signInOrigin?: string): string {
  const signIn = config.ownerSignIn && signInOrigin ? [signInOrigin] : [];
  return Object.entries({
    'default-src': ["'none'"],
    'script-src': ["'self'", ...page.scriptHashes, ...signIn],
    'style-src': page.styles,
    'img-src': ["'self'", 'data:'],
    'connect-src': ["'self'", ...serviceOrigins(config), ...signIn],
    'worker-src': signIn.length > 0 ? ['blob:'] : [],
    'base-uri': ["'none'"],
    'form-action': ["'none'"],
    'frame-ancestors': frameAncestorSources(config),
  })
    .filter(([, sources]) => sources.length > 0)
    .map(([name, sources]) => [name, ...new Set(sources)].join(' '))
    .join('; ');
}
