import type { Config } from '../config/settings.ts';
import { fail, type Result, type ServiceMessage } from '../problems/failure.ts';
import { subjectOfRefusal, failsWithoutToken } from './refusal.ts';
import { isTransient } from './retries.ts';

export interface Credentials {
  token(): Promise<string | null>;
  /** Called when the service has refused the token. `token()` gives null from then on. */
  refused(): void;
}

/**
 * Sends requests with a signed-in owner's token. A 401 or 403 may then be about the token or about the extraction
 * code, so this class finds out which, usually by repeating the request without the token.
 */
export class OwnerToken {
  /** A refusal that could have been of either. While it is set, a new code is sent without the token, to tell which. */
  #unclearRefusal: ServiceMessage | null = null;

  constructor(
    private readonly config: Config,
    private readonly credentials?: Credentials,
  ) {}

  async send<T>(
    ask: (token: string | null) => Promise<Result<T>>,
    { hasCode, isGuess }: { hasCode: boolean; isGuess: boolean },
  ): Promise<Result<T>> {
    const { config, credentials } = this;
    const skipsToken = isGuess && this.#unclearRefusal !== null;
    const token = skipsToken ? null : ((await credentials?.token()) ?? null);
    const first = await ask(token);
    if (first.ok || !('said' in first.failure)) return first;
    const { kind, said } = first.failure;
    // If leaving the token out made things worse, the token is needed, and is sent again from here on.
    if (this.#unclearRefusal && failsWithoutToken(first.failure, this.#unclearRefusal))
      this.#unclearRefusal = null;
    const mayBeAboutToken = kind === 'sign-in-required' || [401, 403].includes(said.status);
    if (token === null || !mayBeAboutToken) return first;

    const subject = subjectOfRefusal(first.failure, config);
    // The service has refused the code itself, which is sent again only if the reader tries again.
    if (hasCode && subject === 'other') return first;
    // A code that is not yet accepted is sent only once. A plain `refused` lets the reader submit it again.
    if (isGuess) {
      if (subject === 'token') credentials?.refused();
      else this.#unclearRefusal = said;
      return fail({ kind: 'refused', said });
    }
    const withoutToken = await ask(null);
    if (!withoutToken.ok) {
      const { failure } = withoutToken;
      // The token is not at fault after a network failure, if the service wants one, or if the refusal is the same.
      if (isTransient(failure) || !('said' in failure)) return withoutToken;
      if (subject !== 'token' && failsWithoutToken(failure, said)) return first;
      if (JSON.stringify(failure.said) === JSON.stringify(said)) return withoutToken;
    }
    credentials?.refused();
    return withoutToken;
  }
}
