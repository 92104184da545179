import type { Config } from '../../lib/core/config/settings.ts';
import { dotStep, recordFolders } from '../../lib/core/service/operations.ts';

/** One path segment: the characters that a URL may hold there, or percent escapes. */
const id = "(?:[\\w.~!*'()$&+,=:@-]|%[0-9A-Fa-f][0-9A-Fa-f])+";

/**
 * A pattern that matches exactly `path`, percent-encoded as a browser would send it. Punctuation is written as `\xNN`,
 * so that it has no special meaning in a regular expression or in a server's config file.
 */
function literal(path: string): string {
  const sent = path === '' ? '' : new URL(path, 'http://localhost').pathname;
  return sent.replace(/[^\w/-]/g, (sign) => `\\x${sign.charCodeAt(0).toString(16)}`);
}

/**
 * The requests that a proxy may forward, as patterns for "METHOD /path" with the path still percent-encoded. None
 * allows a query. `serve`, nginx and Caddy all use them, so they keep to what JavaScript, PCRE and RE2 have in common.
 */
export function operationPatterns({ apiPrefix, publishableKeyPath }: Config): string[] {
  const share = `${literal(apiPrefix)}/shares/public/${id}`;
  return [
    `^(?:GET|POST) ${share}(?:/${recordFolders.finding}/${id})?$`,
    `^POST ${share}/${recordFolders.chain}/${id}$`,
    `^GET ${literal(publishableKeyPath)}$`,
  ];
}

/**
 * Tests a request against `operationPatterns`, and refuses a path that holds a `.` or `..` segment once decoded.
 * An escaped slash in an id passes, so the service must not read `%2F` as a separator.
 */
export function operationMatcher(config: Config): (method: string, target: string) => boolean {
  const operations = new RegExp(operationPatterns(config).join('|'));
  return (method, target) => operations.test(`${method} ${target}`) && !dotStep.test(target);
}
