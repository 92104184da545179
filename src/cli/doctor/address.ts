import { knownPaths, type Config } from '../../lib/core/config/settings.ts';
import type { OpenedShare } from '../../lib/core/service/answer-reader.ts';
import { fetchKey, type KeyResult } from '../../lib/core/service/publishable-key.ts';
import { isRead, signature, tryShare, type Tried } from './trial.ts';

export type Address = Pick<Config, 'baseUrl' | 'apiPrefix'>;

export interface Located {
  address: Address;
  tried: Tried<OpenedShare>;
  /** The prefixes that were asked, in order. */
  asked: string[];
}

const knownPrefixes = knownPaths.map(({ apiPrefix }) => apiPrefix);
const usualPrefixes = [
  ...knownPrefixes,
  '/api/v1',
  '/api',
  '/v1',
  '/assess/api',
  '/api/assess/v1',
  '/api/v1/assess',
  '/assess/api/v2',
  '/api/v2',
  '',
];

/** Where the share paths may be, likeliest first. Null when `api` is no usable address. */
export function addressesFor(api: string, apiPrefix: string): Address[] | null {
  if (!URL.canParse(api)) return null;
  const { protocol, origin, pathname, username, password } = new URL(api);
  if (!/^https?:$/.test(protocol) || username || password) return null;
  const path = pathname.replace(/\/shares\/public(\/.*)?$/, '').replace(/\/+$/, '');
  const included = [apiPrefix, ...knownPrefixes].find((prefix) => prefix && path.endsWith(prefix));
  const base = origin + (included ? path.slice(0, -included.length) : path);
  const addresses = [
    { baseUrl: base, apiPrefix: included ?? apiPrefix },
    ...(path ? [{ baseUrl: origin, apiPrefix: path }] : []),
    ...usualPrefixes.map((prefix) => ({ baseUrl: base, apiPrefix: prefix })),
  ];
  const whole = (address: Address): string => address.baseUrl + address.apiPrefix;
  return addresses.filter(
    (address, index) => addresses.findIndex((other) => whole(other) === whole(address)) === index,
  );
}

/** Asking again under another prefix would meet the same fault. */
function isHalted({ result }: Tried<unknown>): boolean {
  return (
    !result.ok && /^(unreachable|offline|timeout|rate-limited|too-large)$/.test(result.failure.kind)
  );
}

/** Finds the prefix with GETs alone, so the code goes only to the path that is chosen. */
export async function locate(
  addresses: Address[],
  config: Config,
  shareId: string,
): Promise<Located | null> {
  const asked: string[] = [];
  let fallback: Located | null = null;
  let nowhere: string | undefined;
  for (const address of addresses) {
    asked.push(address.apiPrefix);
    const located = { address, asked, tried: await tryShare({ ...config, ...address }, shareId) };
    const { result } = located.tried;
    if (isRead(located.tried)) return located;
    if (isHalted(located.tried)) return fallback ?? located;
    fallback ??= located;
    if (!result.ok && result.failure.kind === 'not-found') continue;
    // A gateway may refuse every path alike, so a refusal counts only if a made-up path gets another.
    nowhere ??= signature(
      await tryShare({ ...config, ...address, apiPrefix: '/no-such-prefix' }, shareId),
    );
    if (signature(located.tried) !== nowhere) return located;
  }
  return fallback;
}

/** Finds the publishable key, at the configured path or a known one. With none, it reports on the configured one. */
export async function locateKey(config: Config): Promise<{ path: string; key: KeyResult }> {
  const configured = { path: config.publishableKeyPath, key: await fetchKey(config) };
  const isAbsent = (key: KeyResult): boolean =>
    'problem' in key && (key.problem === 'missing' || key.problem === 'unreachable');
  if (!isAbsent(configured.key)) return configured;
  for (const { publishableKeyPath: path } of knownPaths) {
    if (path === configured.path) continue;
    const key = await fetchKey({ ...config, publishableKeyPath: path });
    if (!isAbsent(key)) return { path, key };
  }
  return configured;
}
