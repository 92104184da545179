import type { PublishableKey } from '$lib/core/service/publishable-key.ts';
import type { Provider } from './provider.ts';

/** The part of clerk-js that the viewer uses. */
export interface Clerk {
  status: string;
  user?: {
    fullName: string | null;
    username: string | null;
    primaryEmailAddress: { emailAddress: string } | null;
  } | null;
  session?: { getToken(): Promise<string | null>; remove(): Promise<unknown> } | null;
  load(options: { telemetry: false }): Promise<void>;
  redirectToSignIn(options: { redirectUrl: string }): Promise<unknown>;
  addListener(listener: () => void): unknown;
}

function loadScript({ key, origin }: PublishableKey): Promise<unknown> {
  const script = document.createElement('script');
  script.src = `${origin}/npm/@clerk/clerk-js@6/dist/clerk.browser.js`;
  script.crossOrigin = 'anonymous';
  script.dataset.clerkPublishableKey = key;
  return new Promise((resolve, reject) => {
    script.onload = resolve;
    script.onerror = reject;
    document.head.append(script);
  });
}

/**
 * With a `pk_test` key, the SDK removes its token from the address as it loads. That would also unescape the hash and
 * drop the router's state. So while `load` runs, `replaceState` is patched to let the SDK change only what comes
 * before the hash.
 */
async function preservingHash(load: () => Promise<void> | undefined): Promise<void> {
  const { replaceState } = history;
  history.replaceState = (state: unknown, unused, address) => {
    const { pathname, search } = new URL(address ?? '', location.href);
    // The router's own calls have a state, and pass unchanged.
    if (state !== null) replaceState.call(history, state, unused, address);
    else replaceState.call(history, history.state, unused, pathname + search + location.hash);
  };
  try {
    await load();
  } finally {
    history.replaceState = replaceState;
  }
}

export async function connectClerk(key: PublishableKey): Promise<Provider> {
  // An instance that failed to load never tries again, so each attempt gets a new one.
  delete window.Clerk;
  await loadScript(key);
  return providerOf(window.Clerk);
}

async function providerOf(clerk: Clerk | undefined): Promise<Provider> {
  await preservingHash(() => clerk?.load({ telemetry: false }));
  // With its API down, `load` still resolves.
  if (clerk?.status !== 'ready') throw new Error('The provider is not ready.');
  return {
    user() {
      const { user, session } = clerk;
      if (!user || !session) return null;
      return { name: user.fullName || user.primaryEmailAddress?.emailAddress || user.username };
    },
    signIn: async (redirectUrl) => void (await clerk.redirectToSignIn({ redirectUrl })),
    // The SDK's own `signOut` ends every account's session, unless it knows of several.
    async signOut() {
      const { session } = clerk;
      await session?.remove();
      // Offline, the SDK skips the request and reports no failure.
      if (session && clerk.session) throw new Error('The session has not ended.');
    },
    // The session is undefined while it is changing, and null once it has ended.
    watch: (listener) => void clerk.addListener(() => clerk.session !== undefined && listener()),
    token: async () => (await clerk.session?.getToken()) ?? null,
  };
}
