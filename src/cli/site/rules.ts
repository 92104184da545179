// The config files that `site` writes for static hosts, nginx and Caddy.
import type { Config } from '../../lib/core/config/settings.ts';
import { dotStepPattern } from '../../lib/core/service/operations.ts';
import { fileHeaders, hashedFolder, securityHeaders, type HeaderSet } from '../hosting/headers.ts';
import { operationPatterns } from '../hosting/operations.ts';

const notice = '# Written by `vulshare-viewer site`, and replaced each time that it runs.';

/**
 * `_headers`, for Netlify and Cloudflare Pages. Those hosts join the values of a header that two matching rules set,
 * so Cache-Control is set for each path and not under `/*`.
 */
export function headerRules(policy: string, files: string[]): string {
  const rule = (path: string, headers: HeaderSet): string =>
    [path, ...Object.entries(headers).map(([name, value]) => `  ${name}: ${value}`)].join('\n');
  const unhashed = files.map((file) => `/${file}`).filter((path) => !path.startsWith(hashedFolder));
  const rules = [
    rule('/*', { 'Content-Security-Policy': policy, ...securityHeaders }),
    ...[`${hashedFolder}*`, '/', ...unhashed].map((path) => rule(path, fileHeaders(path))),
  ];
  return `${notice}\n${rules.join('\n\n')}\n`;
}

/** `_nginx.conf`, which docs/recipes/nginx.conf includes: the settings that depend on the build and the config. */
export function nginxRules(policy: string, config: Config): string {
  return `${notice}
map $scheme $vulshare_policy {
    default "${policy}";
}

map "$request_method $request_uri" $vulshare_operation {
    default 0;
    "~${dotStepPattern}" 0;
${operationPatterns(config)
  .map((pattern) => `    "~${pattern}" 1;`)
  .join('\n')}
}
`;
}

/** `_caddy.conf`, which docs/recipes/Caddyfile includes. It holds the same settings as `_nginx.conf`. */
export function caddyRules(policy: string, config: Config): string {
  return `${notice}
vars vulshare_policy "${policy}"

map "{method} {uri}" {vulshare_operation} {
\t\`~${dotStepPattern}\` refused
${operationPatterns(config)
  .map((pattern) => `\t\`~${pattern}\` allowed`)
  .join('\n')}
\tdefault refused
}
`;
}
