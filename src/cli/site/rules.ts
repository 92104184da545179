import type { Config } from '../../lib/core/config/settings.ts';
import { dotStepPattern } from '../../lib/core/service/operations.ts';
import { fileHeaders, hashedFolder, securityHeaders, type HeaderSet } from '../hosting/headers.ts';
import { operationPatterns } from '../hosting/operations.ts';

const notice = '# Written by `vulshare-viewer site`, and replaced each time that it runs.';

/** The format of Netlify and Cloudflare Pages. They join a header that two rules set, so none do. */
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

/** The parts of docs/recipes/nginx.conf that depend on the build and the config. */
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

/** The same for docs/recipes/Caddyfile. */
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
