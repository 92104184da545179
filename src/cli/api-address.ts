import { hasEmptyPort } from '../lib/core/config/schema.ts';
import { addressProblem } from '../lib/core/config/service-address.ts';
import { misuse } from './problem.ts';

const loopback = /^(localhost|127(\.\d+){3}|\[::1\])(:|\/|$)/i;

/** The service's base URL, from `--api` as people type it. Errors never quote it: it may hold a secret. */
export function readApiAddress(typed: string, apiPrefix: string): string {
  const text = typed.trim();
  const hasScheme = /^([a-z][a-z\d+.-]*:\/|https?[:/])/i.test(text);
  const address = hasScheme ? text : `${loopback.test(text) ? 'http' : 'https'}://${text}`;
  const url = /^https?:\/\/[^/\s]\S*$/i.test(address) && URL.canParse(address) && new URL(address);
  // URL would read a bare port as an IPv4 address.
  if (!url || /^\d+$/.test(text) || !/^([a-z\d_][\w.-]*|\[[\da-f:]+\])$/.test(url.hostname))
    throw misuse('--api must be an http or https address, such as https://service.example.com.');
  if (url.username || url.password) throw misuse('--api must not hold a user name or a password.');
  if (hasEmptyPort(address)) throw misuse('--api has a colon with no port after it.');
  if (url.search || url.hash)
    throw misuse("--api must be the service's address, with nothing after a ? or a #.");

  const path = `${url.pathname.replace(/\/+$/, '')}/`;
  const [before = '', ...operation] = path.split('/shares/public/');
  const folder = before.replace(/\/$/, '');
  if (folder.endsWith(apiPrefix))
    return url.origin + folder.slice(0, folder.length - apiPrefix.length);
  if (operation.length > 0)
    throw misuse(
      `--api has another prefix than ${apiPrefix}. Give ${url.origin}, and set "apiPrefix" to "${folder}" in the config.`,
    );
  return url.origin + folder;
}

/** `doctor` tries other prefixes. The commands that use the configured one must not add it to another. */
export function refuseOtherPrefix(api: string | undefined, apiPrefix: string): void {
  const problem = api && addressProblem(api, apiPrefix);
  if (problem) throw misuse(`--api ${problem}`);
}
