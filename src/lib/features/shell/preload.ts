// Starts fetching what a share's page will need, so that its details and its chunks download in parallel.
import { frame } from '$lib/app/frame/frame.svelte.ts';
import type { Lazy } from '$lib/app/lazy/lazy.svelte.ts';
import { chunks } from '$lib/app/lazy/chunks.ts';
import type { Visit } from '$lib/app/visit/visit.svelte.ts';
import { routeOf, type Route } from '$lib/core/address/address.ts';
import { defaults, type Config } from '$lib/core/config/settings.ts';
import { onlyFinding } from '$lib/app/visit/only-finding.ts';
import { parser } from '$lib/ui/markdown/parser.ts';

const longestWaitMs = 150;

/** The most findings that a share may have for the background load to fetch all their details. */
export function autoLoadFor({ saved }: Visit, { autoLoad }: Config): number {
  // A saved copy makes no requests, so neither the operator's limit nor the browser's data saver applies.
  if (saved) return defaults.autoLoad;
  // Only some browsers have `navigator.connection`, and TypeScript has no type for it.
  const connection: unknown = Reflect.get(navigator, 'connection');
  const savesData = Reflect.get(Object(connection), 'saveData') === true;
  return savesData ? 0 : autoLoad;
}

/** The chunk that renders a kind of page. */
export function chunkFor(visit: Visit, kind: Route['kind'] = 'share'): Lazy<unknown> {
  const landing = onlyFinding(visit) ? chunks.finding : chunks.list;
  const byKind = {
    share: landing,
    finding: chunks.finding,
    chain: chunks.chain,
    compare: chunks.tools,
  };
  return byKind[kind];
}

export function preloadPage(visit: Visit, config: Config): void {
  if (!visit.share) return;
  void chunks.report.preload();
  if (frame.isTile) return;
  const kind = routeOf(location.hash)?.kind;
  const chunk = chunkFor(visit, kind);
  void chunk.preload();
  if (chunk === chunks.finding) void parser.preload();
  // A long list is rendered first. LoadAhead.svelte starts its background load afterwards.
  if (visit.rows.length > defaults.autoLoad) return;
  void visit.reporter.update();
  if (kind !== 'share') return;
  const only = onlyFinding(visit);
  if (only) void visit.loader.want('finding', only.key);
  else visit.loader.shareLoad.begin(autoLoadFor(visit, config));
}

/** Waits briefly for the share's response, so that a fast one is rendered without a flash of the loading page. */
export async function waitBrieflyForShare(visit: Visit, config: Config): Promise<void> {
  await Promise.race([
    visit.opening?.then(() => preloadPage(visit, config)),
    new Promise((resolve) => setTimeout(resolve, longestWaitMs)),
  ]);
}
