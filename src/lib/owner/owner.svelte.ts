import type { Credentials } from '../service/client.ts';
import { readStored } from '../storage/stored.ts';
import type { OwnerProblem } from './provider.ts';

type Session = typeof import('./session.ts');

/** What pages know of the owner. The rest loads only for someone who signs in. */
class Owner implements Credentials {
  user = $state.raw<{ name: string | null } | null>(null);
  busy = $state(false);
  problem = $state<OwnerProblem | null>(null);
  #session: Promise<Session | null> | undefined;

  /** Picks up a session that this tab began, and the place that it left to sign in. */
  resume(): void {
    const place = readStored('sessionStorage', 'owner');
    if (place === null) return;
    if (place.startsWith('#/') && location.hash === '') history.replaceState(null, '', place);
    this.#session = this.#run((session) => session.resume());
  }

  async signIn(): Promise<void> {
    if (!this.busy) await (this.#session = this.#run((session) => session.signIn()));
  }

  async signOut(): Promise<void> {
    await this.#run((session) => session.signOut());
  }

  async token(): Promise<string | null> {
    return (await this.#session)?.token() ?? null;
  }

  refused(): void {
    void this.#session?.then((session) => session?.stopTokens('token-refused'));
  }

  async #run(step: (session: Session) => Promise<void>): Promise<Session | null> {
    this.busy = true;
    this.problem = null;
    try {
      const session = await import('./session.ts');
      await step(session);
      return session;
    } catch {
      this.problem = 'provider-down';
      return null;
    } finally {
      this.busy = false;
    }
  }
}

export const owner = new Owner();
