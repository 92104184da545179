import type { Config } from '../../lib/core/config/settings.ts';
import { dotStepPattern, folders } from '../../lib/core/service/operations.ts';

/*
 * What a proxy may pass on, as patterns for "METHOD /path" with the path still escaped. `serve`,
 * nginx and Caddy all use these, so they keep to what JavaScript, PCRE and RE2 have in common.
 */

const id = "(?:[\\w.~!*'()$&+,=:@-]|%[0-9A-Fa-f][0-9A-Fa-f])+";

/** Escaped as a browser would send it, and then so that no config syntax can misread it. */
function literal(path: string): string {
  const sent = path === '' ? '' : new URL(path, 'http://localhost').pathname;
  return sent.replace(/[^\w/-]/g, (sign) => `\\x${sign.charCodeAt(0).toString(16)}`);
}

export function operationPatterns({ apiPrefix, publishableKeyPath }: Config): string[] {
  const share = `${literal(apiPrefix)}/shares/public/${id}`;
  return [
    `^(?:GET|POST) ${share}(?:/${folders.finding}/${id})?$`,
    `^POST ${share}/${folders.chain}/${id}$`,
    `^GET ${literal(publishableKeyPath)}$`,
  ];
}

export function operationTest(config: Config): (method: string, target: string) => boolean {
  const operations = new RegExp(operationPatterns(config).join('|'));
  const dotStep = new RegExp(dotStepPattern);
  return (method, target) => operations.test(`${method} ${target}`) && !dotStep.test(target);
}
