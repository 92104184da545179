// Fetches and checks the identity provider's publishable key, which an owner's sign-in needs.
import type { Config } from '../config/settings.ts';
import { unwrap } from '../decode/reply/envelope.ts';
import { parseJson } from '../json/parse.ts';
import { request, type RequestOptions } from './request.ts';

export type KeyProblem = 'unreachable' | 'missing' | 'malformed' | 'secret' | 'other-origin';

export interface PublishableKey {
  key: string;
  /** Where the provider's script and API are. */
  origin: string;
}

export type KeyResult = PublishableKey | { problem: KeyProblem };

/**
 * A key is `pk_live_` or `pk_test_`, then `host$` in base64. A script is loaded from that host, so nothing but a host
 * and a port is accepted.
 */
const bareHost = /^((?:[a-z\d-]{1,63}\.){1,20}[a-z\d-]{1,63}(?::\d{1,5})?)\$$/i;

export function checkKey(given: string, signInOrigin?: string): KeyResult {
  const key = given.trim();
  if (key === '') return { problem: 'missing' };
  if (/^sk_/i.test(key)) return { problem: 'secret' };
  try {
    const base64 = /^pk_(?:live|test)_(\S+)$/.exec(key)?.[1] ?? '';
    const host = bareHost.exec(atob(base64))?.[1];
    if (!host) return { problem: 'malformed' };
    const { origin } = new URL(`https://${host}`);
    return signInOrigin && signInOrigin !== origin ? { problem: 'other-origin' } : { key, origin };
  } catch {
    return { problem: 'malformed' };
  }
}

export async function fetchKey(config: Config, options: RequestOptions = {}): Promise<KeyResult> {
  const answer = await request(
    { url: config.baseUrl + config.publishableKeyPath, method: 'GET', body: null },
    { timeoutMs: 5000, maxBytes: 100_000, ...options },
  );
  if (!answer.ok || answer.value.status >= 500) return { problem: 'unreachable' };
  const parsed = parseJson(answer.value.text);
  if (answer.value.status >= 400 || !('value' in parsed)) return { problem: 'missing' };
  const record = unwrap(parsed.value);
  const key = (record.child('publishablekey') ?? record.child('data'))?.value ?? '';
  return typeof key === 'string' ? checkKey(key, config.signInOrigin) : { problem: 'malformed' };
}
