import { chunks } from '$lib/app/lazy/chunks.ts';
import { readStored } from '$lib/app/storage/stored.ts';
import { homeHash } from '$lib/core/address/address.ts';
import type { Config } from '$lib/core/config/settings.ts';
import type { Credentials } from '$lib/core/service/owner-token.ts';
import type { OwnerProblem, OwnerStatus, User } from './provider.ts';
import type { Session } from './session.svelte.ts';

/** The owner's sign-in state, as pages see it. `Session` is in a chunk that loads only for someone who signs in. */
export class Owner implements Credentials, OwnerStatus {
  user = $state.raw<User | null>(null);
  busy = $state(false);
  problem = $state<OwnerProblem | null>(null);
  /** Set before `user` is. */
  session: Session | undefined;
  /** A sign-in that is under way. `token` waits for it, and so every request does. */
  #signingIn: Promise<void> | undefined;

  constructor(
    private readonly config: Config,
    /** Called when the owner signs in or out. */
    private readonly onchange: () => void,
  ) {}

  /** Resumes a session that this tab began. After the provider's redirect, it also restores the page's hash. */
  resume(): void {
    const hash = readStored('sessionStorage', 'owner');
    if (hash === null) return;
    if (hash.startsWith(homeHash) && location.hash === '') history.replaceState(null, '', hash);
    this.#signingIn = this.#run((session) => session.resume());
  }

  async signIn(): Promise<void> {
    if (!this.busy) await (this.#signingIn = this.#run((session) => session.signIn()));
  }

  signOut(): Promise<void> {
    return this.#run((session) => session.signOut());
  }

  async token(): Promise<string | null> {
    await this.#signingIn;
    return this.session?.token() ?? null;
  }

  /** The service refused the token, so later requests go without it. */
  refused(): void {
    this.session?.stopTokens('token-refused');
  }

  async #run(step: (session: Session) => Promise<void>): Promise<void> {
    this.busy = true;
    this.problem = null;
    try {
      const chunk = await chunks.signIn.load();
      if (chunk) await step((this.session ??= new chunk.Session(this.config, this, this.onchange)));
      else this.problem = 'provider-down';
    } catch {
      this.problem = 'provider-down';
    } finally {
      this.busy = false;
    }
  }
}
