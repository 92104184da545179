import { frame } from '$lib/app/frame/frame.svelte.ts';
import { Lazy } from '$lib/app/lazy/lazy.svelte.ts';
import type { Visit } from '$lib/app/visit/visit.svelte.ts';
import { routeOf } from '$lib/core/address/address.ts';
import { failureView } from '$lib/features/access/parts.ts';
import { onlyFinding } from '$lib/features/overview/only-finding.ts';
import { findingView } from '$lib/features/overview/parts.ts';

const longestWaitMs = 150;

const loading = new Lazy(() => import('$lib/app/details/loader.svelte.ts'));

/** Fetches what the share's answer will be drawn with. A detail then travels while the page is drawn. */
async function prepare(visit: Visit): Promise<void> {
  await visit.opening;
  if (frame.isTile) return;
  if (visit.opened?.ok === false) await failureView.load();
  const only = routeOf(location.hash)?.kind === 'share' && onlyFinding(visit);
  if (!only) return;
  void (await loading.load())?.loaderOf(visit).want('finding', only.key);
  await findingView.load();
}

/** An answer that is already here is drawn as it is. Only one that is not gets a "Loading" page first. */
export async function readyToDraw(visit: Visit): Promise<void> {
  await Promise.race([
    prepare(visit),
    new Promise((resolve) => setTimeout(resolve, longestWaitMs)),
  ]);
}
