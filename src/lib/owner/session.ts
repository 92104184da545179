import { frame } from '../frame/frame.svelte.ts';
import { openTab } from '../frame/tab.ts';
import { restartVisit } from '../reader/visits.ts';
import { site } from '../start/site.ts';
import { writeStored } from '../storage/stored.ts';
import { connectClerk } from './clerk.ts';
import { fetchKey } from './key.ts';
import { owner } from './owner.svelte.ts';
import type { OwnerProblem, Provider } from './provider.ts';

const patience = 6000;

let provider: Provider | null = null;
let sendsTokens = false;

/** The provider's calls can hang for minutes. */
function inTime<T>(work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(reject, patience, new Error('The provider did not answer.'));
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** Null ends the tab's session. Anything else makes the next page load resume it. */
const remember = (place: string | null): boolean => writeStored('sessionStorage', 'owner', place);

async function connect(): Promise<Provider | null> {
  if (!provider) {
    const key = await fetchKey(site.config);
    if ('problem' in key) owner.problem = key.problem;
    else provider = await inTime(connectClerk(key));
  }
  owner.user = provider?.user() ?? null;
  sendsTokens = owner.user !== null;
  if (sendsTokens) remember('signed-in');
  return provider;
}

export async function resume(): Promise<void> {
  try {
    await connect();
  } finally {
    if (!owner.user) remember(null);
  }
}

export async function signIn(): Promise<void> {
  // A cross-site frame never sees the provider's cookie.
  if (frame.framed) return void (owner.problem = openTab('sign-in') ? null : 'no-tab');
  const connected = await connect();
  if (!connected) return;
  if (owner.user) return restartVisit();
  if (!remember(location.hash || '#/')) return void (owner.problem = 'no-storage');
  // The hash names the share, which is none of the provider's business.
  await inTime(connected.signIn(location.origin + location.pathname));
}

export async function signOut(): Promise<void> {
  sendsTokens = false;
  owner.user = null;
  remember(null);
  restartVisit();
  try {
    if (provider) await inTime(provider.signOut());
  } catch {
    owner.problem = 'sign-out-unconfirmed';
  }
}

export function stopTokens(problem: OwnerProblem): void {
  sendsTokens = false;
  owner.problem = problem;
}

export async function token(): Promise<string | null> {
  if (!provider || !sendsTokens) return null;
  const fresh = await inTime(provider.token()).catch(() => null);
  if (fresh === null && sendsTokens) stopTokens('no-token');
  return sendsTokens ? fresh : null;
}
