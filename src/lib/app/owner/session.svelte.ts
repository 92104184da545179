import { frame } from '$lib/app/frame/frame.svelte.ts';
import { openTab } from '$lib/app/frame/tabs.ts';
import { readStored, storageKey, writeStored } from '$lib/app/storage/stored.ts';
import { homeHash } from '$lib/core/address/address.ts';
import type { Config } from '$lib/core/config/settings.ts';
import { fetchKey } from '$lib/core/service/publishable-key.ts';
import { connectClerk } from './clerk.ts';
import type { OwnerProblem, OwnerStatus, Provider } from './provider.ts';

const timeoutMs = 6000;

/** The provider's calls can hang for minutes, so each gets a time limit. */
function withTimeout<T>(work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(reject, timeoutMs, new Error('The provider did not answer.'));
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/**
 * Stores the hash to return to during a sign-in, and then `signed-in` or `as-recipient`. Any of these makes the next
 * page load resume the session, and null ends it.
 */
const storeSession = (value: string | null): boolean =>
  writeStored('sessionStorage', 'owner', value);

/** An owner's session with the identity provider. It lasts for the tab, through reloads and a provider that is down. */
export class Session {
  /** The owner is signed in, and reads as a recipient would: with no token. */
  asRecipient = $state(readStored('sessionStorage', 'owner') === 'as-recipient');
  #provider: Provider | null = null;
  #sendsTokens = false;
  /** Tells the viewer's other tabs of a sign-out, even when the provider can't be reached. */
  readonly #tabs = new BroadcastChannel(storageKey('sign-out'));
  #signOuts = 0;

  constructor(
    private readonly config: Config,
    private readonly status: OwnerStatus,
    private readonly onchange: () => void,
  ) {
    this.#tabs.onmessage = () => this.#end();
  }

  async resume(): Promise<void> {
    this.#rememberMode();
    // End the session only if the provider says that nobody is signed in. A failure to connect is not enough, since a
    // reload also makes the requests in flight fail.
    if ((await this.#connect()) && !this.status.user) this.#end();
  }

  async signIn(): Promise<void> {
    const { status } = this;
    // A cross-site frame never sees the provider's cookie.
    if (frame.framed) {
      status.problem = openTab('sign-in') ? null : 'no-tab';
      return;
    }
    const provider = await this.#connect();
    if (!provider) return;
    if (status.user) return this.onchange();
    if (!storeSession(location.hash || homeHash)) {
      status.problem = 'no-storage';
      return;
    }
    // The return address leaves out the hash, so that the provider does not learn the share's id.
    await withTimeout(provider.signIn(location.origin + location.pathname));
  }

  async signOut(): Promise<void> {
    this.#end();
    this.#tabs.postMessage(null);
    try {
      if (this.#provider) await withTimeout(this.#provider.signOut());
    } catch {
      this.status.problem = 'sign-out-unconfirmed';
    }
  }

  viewAsRecipient(asRecipient: boolean): void {
    this.asRecipient = asRecipient;
    this.#rememberMode();
    this.onchange();
  }

  stopTokens(problem: OwnerProblem): void {
    this.#sendsTokens = false;
    this.status.problem = problem;
  }

  async token(): Promise<string | null> {
    if (!this.#provider || !this.#sendsTokens || this.asRecipient) return null;
    const fresh = await withTimeout(this.#provider.token()).catch(() => null);
    if (fresh === null && this.#sendsTokens) this.stopTokens('no-token');
    return this.#sendsTokens ? fresh : null;
  }

  #rememberMode(): void {
    storeSession(this.asRecipient ? 'as-recipient' : 'signed-in');
  }

  /** Signs out in this tab. `onchange` then drops everything that was fetched with the token. */
  #end(): void {
    this.#signOuts++;
    this.asRecipient = false;
    storeSession(null);
    if (!this.status.user) return;
    this.#sendsTokens = false;
    this.status.user = null;
    this.onchange();
  }

  async #connect(): Promise<Provider | null> {
    const signOuts = this.#signOuts;
    if (!this.#provider) {
      const key = await fetchKey(this.config);
      if ('problem' in key) this.status.problem = key.problem;
      else {
        const provider = (this.#provider = await withTimeout(connectClerk(key)));
        provider.watch(() => {
          if (this.status.user && !provider.user()) this.#end();
        });
      }
    }
    // Another tab may have signed out since the provider answered.
    if (signOuts !== this.#signOuts) return null;
    this.status.user = this.#provider?.user() ?? null;
    this.#sendsTokens = this.status.user !== null;
    if (this.#sendsTokens) this.#rememberMode();
    return this.#provider;
  }
}
