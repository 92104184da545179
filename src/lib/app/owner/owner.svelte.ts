import { chunks } from '$lib/app/lazy/chunks.ts';
import { readStored } from '$lib/app/storage/stored.ts';
import { homeHash } from '$lib/core/address/address.ts';
import type { Config } from '$lib/core/config/settings.ts';
import type { Credentials } from '$lib/core/service/token-blame.ts';
import type { OwnerProblem, OwnerStatus, User } from './provider.ts';
import type { Session } from './session.svelte.ts';

/** What pages know of the owner. The rest loads only for someone who signs in. */
export class Owner implements Credentials, OwnerStatus {
  user = $state.raw<User | null>(null);
  busy = $state(false);
  problem = $state<OwnerProblem | null>(null);
  /** Set before `user` is. */
  session: Session | undefined;
  /** A request waits for a sign-in that is under way. */
  #signingIn: Promise<void> | undefined;

  constructor(
    private readonly config: Config,
    /** Called when the owner signs in or out. */
    private readonly onchange: () => void,
  ) {}

  /** Picks up a session that this tab began, and the page that it left to sign in. */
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

  refused(): void {
    this.session?.stopTokens('token-refused');
  }

  async #run(step: (session: Session) => Promise<void>): Promise<void> {
    this.busy = true;
    this.problem = null;
    try {
      const code = await chunks.signIn.load();
      if (code) await step((this.session ??= new code.Session(this.config, this, this.onchange)));
      else this.problem = 'provider-down';
    } catch {
      this.problem = 'provider-down';
    } finally {
      this.busy = false;
    }
  }
}
