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
  session?: { getToken(): Promise<string | null> } | null;
  load(options: { telemetry: false }): Promise<void>;
  redirectToSignIn(options: { redirectUrl: string }): Promise<unknown>;
  signOut(afterwards: () => void): Promise<void>;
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

export async function connectClerk(key: PublishableKey): Promise<Provider> {
  // An instance that failed to load never tries again, so each attempt gets a new one.
  delete window.Clerk;
  await loadScript(key);
  return providerOf(window.Clerk);
}

async function providerOf(clerk: Clerk | undefined): Promise<Provider> {
  await clerk?.load({ telemetry: false });
  // With its API down, `load` still resolves.
  if (clerk?.status !== 'ready') throw new Error('The provider is not ready.');
  return {
    user() {
      const { user, session } = clerk;
      if (!user || !session) return null;
      return { name: user.fullName || user.primaryEmailAddress?.emailAddress || user.username };
    },
    signIn: async (redirectUrl) => void (await clerk.redirectToSignIn({ redirectUrl })),
    // Without a callback, it leaves for the root of the site.
    signOut: () => clerk.signOut(() => undefined),
    // The session is undefined while it is changing, and null once it has ended.
    watch: (listener) => void clerk.addListener(() => clerk.session !== undefined && listener()),
    token: async () => (await clerk.session?.getToken()) ?? null,
  };
}
