import { hasEmptyPort } from '../lib/core/config/schema.ts';
import { addressProblem } from '../lib/core/config/service-address.ts';
import { usageError } from './errors.ts';

const loopback = /^(localhost|127(\.\d+){3}|\[::1\])(:|\/|$)/i;
/** Also matches a mistyped scheme, such as `https//`, so that it is refused and not read as a host. */
const scheme = /^([a-z][a-z\d+.-]*:\/|https?[:/])/i;
const httpAddress = /^https?:\/\/[^/\s]\S*$/i;
const hostNameOrIp = /^([a-z\d_][\w.-]*|\[[\da-f:]+\])$/;

/** An address with no scheme means HTTPS, or HTTP for this machine. */
function withScheme(text: string): string {
  if (scheme.test(text)) return text;
  return `${loopback.test(text) ? 'http' : 'https'}://${text}`;
}

/**
 * The service's base URL, from `--api` as people type it: perhaps with no scheme, with the API prefix, or as the
 * whole URL of an operation. Errors never quote the typed text, which may hold a secret.
 */
export function readApiAddress(typed: string, apiPrefix: string): string {
  const text = typed.trim();
  const address = withScheme(text);
  const url = httpAddress.test(address) && URL.canParse(address) ? new URL(address) : null;
  // `new URL` would read a bare port, such as 8080, as an IPv4 address.
  const isBarePort = /^\d+$/.test(text);
  if (!url || isBarePort || !hostNameOrIp.test(url.hostname))
    throw usageError(
      '--api must be an http or https address, such as https://service.example.com.',
    );
  if (url.username || url.password)
    throw usageError('--api must not hold a user name or a password.');
  if (hasEmptyPort(address)) throw usageError('--api has a colon with no port after it.');
  if (url.search || url.hash)
    throw usageError("--api must be the service's address, with nothing after a ? or a #.");

  const path = `${url.pathname.replace(/\/+$/, '')}/`;
  const [before = '', ...operation] = path.split('/shares/public/');
  const folder = before.replace(/\/$/, '');
  if (folder.endsWith(apiPrefix))
    return url.origin + folder.slice(0, folder.length - apiPrefix.length);
  if (operation.length > 0)
    throw usageError(
      `--api has another prefix than ${apiPrefix}. Give ${url.origin}, and set "apiPrefix" to "${folder}" in the config.`,
    );
  return url.origin + folder;
}

/**
 * `serve` and `site` append `apiPrefix` to `--api`, so they refuse an address that already holds another known prefix.
 * `doctor` skips this check, because it searches for the prefix.
 */
export function refuseOtherPrefix(api: string | undefined, apiPrefix: string): void {
  const problem = api && addressProblem(api, apiPrefix);
  if (problem) throw usageError(`--api ${problem}`);
}
