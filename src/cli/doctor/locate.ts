// Finds the paths at which a service keeps its share operations and its publishable key.
import { knownPaths, type Config } from '../../lib/core/config/settings.ts';
import type { Failure } from '../../lib/core/problems/failure.ts';
import type { OpenedShare } from '../../lib/core/service/answer-reader.ts';
import { fetchKey, type KeyResult } from '../../lib/core/service/publishable-key.ts';
import { failedWith, isRead, outcomeSignature, attemptShare, type Attempt } from './attempt.ts';

export type Address = Pick<Config, 'baseUrl' | 'apiPrefix'>;

export interface Located {
  address: Address;
  /** The request for the share at that address, made with no code. */
  attempt: Attempt<OpenedShare>;
  prefixesTried: string[];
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
export function candidateAddresses(api: string, apiPrefix: string): Address[] | null {
  if (!URL.canParse(api)) return null;
  const { protocol, origin, pathname, username, password } = new URL(api);
  if (!/^https?:$/.test(protocol) || username || password) return null;
  const path = pathname.replace(/\/shares\/public(\/.*)?$/, '').replace(/\/+$/, '');
  const typedPrefix = [apiPrefix, ...knownPrefixes].find(
    (prefix) => prefix && path.endsWith(prefix),
  );
  const base = origin + (typedPrefix ? path.slice(0, -typedPrefix.length) : path);
  const addresses = [
    { baseUrl: base, apiPrefix: typedPrefix ?? apiPrefix },
    ...(path ? [{ baseUrl: origin, apiPrefix: path }] : []),
    ...usualPrefixes.map((prefix) => ({ baseUrl: base, apiPrefix: prefix })),
  ];
  const urls = addresses.map((address) => address.baseUrl + address.apiPrefix);
  // Two candidates may split one URL differently. Only the first is tried.
  return addresses.filter(
    (address, index) => urls.indexOf(address.baseUrl + address.apiPrefix) === index,
  );
}

/** Failures that a request under another prefix would meet too. */
const prefixIndependentFailures: Failure['kind'][] = [
  'unreachable',
  'offline',
  'timeout',
  'rate-limited',
  'too-large',
];

/**
 * Picks the address that serves the share, or the first address if none stands out. It sends only GET requests, so
 * the extraction code later goes to the chosen address alone.
 */
export async function locate(
  addresses: Address[],
  config: Config,
  shareId: string,
): Promise<Located | null> {
  const prefixesTried: string[] = [];
  let fallback: Located | null = null;
  let unknownPathSignature: string | undefined;
  for (const address of addresses) {
    prefixesTried.push(address.apiPrefix);
    const attempt = await attemptShare({ ...config, ...address }, shareId);
    const located = { address, prefixesTried, attempt };
    if (isRead(attempt)) return located;
    if (failedWith(attempt, prefixIndependentFailures)) return fallback ?? located;
    fallback ??= located;
    if (failedWith(attempt, ['not-found'])) continue;
    // A gateway may refuse every path alike, so a refusal counts only if a made-up path gets a different answer.
    unknownPathSignature ??= outcomeSignature(
      await attemptShare({ ...config, ...address, apiPrefix: '/no-such-prefix' }, shareId),
    );
    if (outcomeSignature(attempt) !== unknownPathSignature) return located;
  }
  return fallback;
}

/** Tries the configured path, then the known ones. If none has a key, returns the result for the configured path. */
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
