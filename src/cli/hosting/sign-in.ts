import type { Config } from '../../lib/core/config/settings.ts';
import { fetchKey, type KeyProblem } from '../../lib/core/service/publishable-key.ts';

export interface SignInLookup {
  origin?: string;
  /** Set when sign-in is on but its origin is unknown. */
  warning?: string;
  problem?: KeyProblem;
}

const causes: Record<KeyProblem, string> = {
  unreachable: 'could not be reached',
  missing: 'gave no publishable key',
  malformed: 'gave a malformed publishable key',
  secret: 'gave a SECRET key, which must be replaced at once',
  'other-origin': 'gave a key for another origin than "signInOrigin"',
};

function blockedWarning(cause: string): string {
  return `The Content-Security-Policy blocks owner sign-in: ${cause}. Set "signInOrigin" in the config, or "ownerSignIn": false.`;
}

/** Finds the identity provider's origin, which the policy must allow: `signInOrigin`, or else the one in the key. */
export async function lookUpSignIn(config: Config, signal?: AbortSignal): Promise<SignInLookup> {
  if (!config.ownerSignIn) return {};
  if (config.signInOrigin) return { origin: config.signInOrigin };
  if (!URL.canParse(config.baseUrl))
    return { warning: blockedWarning('there is no full service address to ask for the key') };
  const result = await fetchKey(config, { signal });
  if ('origin' in result) return { origin: result.origin };
  const { problem } = result;
  const address = config.baseUrl + config.publishableKeyPath;
  return { problem, warning: blockedWarning(`${address} ${causes[problem]}`) };
}
