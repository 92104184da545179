import type { KeyProblem } from './key.ts';

/** All that the viewer needs of an identity provider. */
export interface Provider {
  /** Who is signed in, or null when nobody is. */
  user(): { name: string | null } | null;
  /** Leaves the page. The provider sends the browser back to `returnUrl`. */
  signIn(returnUrl: string): Promise<void>;
  signOut(): Promise<void>;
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
