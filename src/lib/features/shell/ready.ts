// Fetches what a share's page is about to need, so that its details travel while its code does.
import { frame } from '$lib/app/frame/frame.svelte.ts';
import type { Lazy } from '$lib/app/lazy/lazy.svelte.ts';
import { chunks } from '$lib/app/lazy/chunks.ts';
import type { Visit } from '$lib/app/visit/visit.svelte.ts';
import { routeOf, type Route } from '$lib/core/address/address.ts';
import { defaults, type Config } from '$lib/core/config/settings.ts';
import { onlyFinding } from '$lib/app/visit/only-finding.ts';
import { parser } from '$lib/ui/markdown/parser.ts';

const longestWaitMs = 150;

/** How many findings the share may have for its details to load unasked. */
export function autoLoadFor({ saved }: Visit, { autoLoad }: Config): number {
  const savesData = Reflect.get(Object(Reflect.get(navigator, 'connection')), 'saveData') === true;
  return saved ? defaults.autoLoad : savesData ? 0 : autoLoad;
}

export function chunkFor(visit: Visit, kind: Route['kind'] = 'share'): Lazy<unknown> {
  const landing = onlyFinding(visit) ? chunks.finding : chunks.list;
  return { share: landing, finding: chunks.finding, chain: chunks.chain, compare: chunks.tools }[
    kind
  ];
}

export function prepare(visit: Visit, config: Config): void {
  if (!visit.share) return;
  void chunks.report.preload();
  if (frame.isTile) return;
  const kind = routeOf(location.hash)?.kind;
  const part = chunkFor(visit, kind);
  void part.preload();
  if (part === chunks.finding) void parser.preload();
  // A long list is drawn first.
  if (visit.rows.length > defaults.autoLoad) return;
  void visit.reporter.update();
  if (kind !== 'share') return;
  const only = onlyFinding(visit);
  if (only) void visit.loader.want('finding', only.key);
  else visit.loader.whole.begin(autoLoadFor(visit, config));
}

/** An answer that is already here is drawn as it is. Only one that is not gets a "Loading" page first. */
export async function readyToDraw(visit: Visit, config: Config): Promise<void> {
  await Promise.race([
    visit.opening?.then(() => prepare(visit, config)),
    new Promise((resolve) => setTimeout(resolve, longestWaitMs)),
  ]);
}
