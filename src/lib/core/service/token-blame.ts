import type { Config } from '../config/settings.ts';
import { fail, type Result, type ServiceMessage } from '../problems/failure.ts';
import { blame, missesToken } from './refusal.ts';
import { isTransient } from './retries.ts';

export interface Credentials {
  token(): Promise<string | null>;
  /** The service refused the token. `token` answers null from then on. */
  refused(): void;
}

/** Sends an owner's token, and tells whether a refusal is the token's or the code's. */
export class TokenBlame {
  /** A refusal that could be either's. The next guess goes alone, to tell which. */
  #doubt: ServiceMessage | null = null;

  constructor(
    private readonly config: Config,
    private readonly credentials?: Credentials,
  ) {}

  async send<T>(
    ask: (token: string | null) => Promise<Result<T>>,
    { hasCode, isGuess }: { hasCode: boolean; isGuess: boolean },
  ): Promise<Result<T>> {
    const { config, credentials } = this;
    const token = isGuess && this.#doubt ? null : ((await credentials?.token()) ?? null);
    const first = await ask(token);
    if (first.ok || !('said' in first.failure)) return first;
    const { kind, said } = first.failure;
    if (this.#doubt && missesToken(first.failure, this.#doubt)) this.#doubt = null;
    if (token === null || !(kind === 'sign-in-required' || [401, 403].includes(said.status)))
      return first;

    const blamed = blame(first.failure, config);
    // The service has refused the code itself, which is never sent again unasked.
    if (hasCode && blamed === 'other') return first;
    if (isGuess) {
      if (blamed === 'token') credentials?.refused();
      else this.#doubt = said;
      return fail({ kind: 'refused', said });
    }
    const bare = await ask(null);
    if (!bare.ok) {
      // A fault on the way says nothing of the token.
      if (isTransient(bare.failure) || !('said' in bare.failure)) return bare;
      if (blamed !== 'token' && missesToken(bare.failure, said)) return first;
      if (JSON.stringify(bare.failure.said) === JSON.stringify(said)) return bare;
    }
    credentials?.refused();
    return bare;
  }
}
