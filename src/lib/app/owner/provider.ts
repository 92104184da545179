import type { KeyProblem } from '$lib/core/service/publishable-key.ts';

export interface User {
  name: string | null;
}

/** All that the viewer needs of an identity provider. */
export interface Provider {
  /** Who is signed in, or null when nobody is. */
  user(): User | null;
  /** Leaves the page. The provider sends the browser back to `returnUrl`. */
  signIn(returnUrl: string): Promise<void>;
  /** Ends this user's session, and no other. */
  signOut(): Promise<void>;
  /** Calls the listener whenever who is signed in may have changed. */
  watch(listener: () => void): void;
  /** A token that is valid now, or null when the session has ended. */
  token(): Promise<string | null>;
}

export type OwnerProblem =
  | KeyProblem
  | 'provider-down'
  | 'no-storage'
  | 'no-tab'
  | 'token-refused'
  | 'no-token'
  | 'sign-out-unconfirmed';

/** What a session keeps up to date for the pages. */
export interface OwnerStatus {
  user: User | null;
  problem: OwnerProblem | null;
}
