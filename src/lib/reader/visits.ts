import { handCode } from '../access/held.ts';
import type { Snapshot } from '../export/snapshot.ts';
import { fail, type Result } from '../model/failure.ts';
import { owner } from '../owner/owner.svelte.ts';
import type { Source } from '../service/client.ts';
import { clientFor } from '../start/first-reply.ts';
import { site } from '../start/site.ts';
import { Visit } from './visit.svelte.ts';

export interface SavedCopy {
  snapshot: Snapshot;
  digest: string;
  /** What no longer matches its hash. */
  mismatches: { kind: 'share' | 'finding' | 'chain' | 'file'; id: string | null }[];
  source: Source;
}

let current: Visit | undefined;
/** In memory only: a reload asks for the file again. */
let savedCopy: SavedCopy | null = null;

const notSaved = async (): Promise<Result<never>> => fail({ kind: 'not-saved' });
const nothingSaved: Source = { share: notSaved, finding: notSaved, chain: notSaved };

export function keepSavedCopy(copy: SavedCopy): void {
  savedCopy = copy;
}

export function savedCopyOf(shareId: string): SavedCopy | null {
  return savedCopy?.snapshot.shareId === shareId ? savedCopy : null;
}

export function beginVisit(shareId: string, saved: boolean): Visit {
  current?.close();
  const { config } = site;
  const copy = saved ? savedCopyOf(shareId) : null;
  // With a broken config.json, the defaults could send a code to the wrong place.
  const isLive = !saved && site.problems?.length === 0;
  const source = isLive ? clientFor(config, shareId, owner) : (copy?.source ?? nothingSaved);
  const { fields } = copy?.snapshot ?? config;
  return (current = new Visit(shareId, source, { fields }, saved));
}

export function endVisit(visit: Visit): void {
  visit.close();
  if (current === visit) current = undefined;
}

/** For when the reader's standing changes, and what was fetched may no longer be theirs to see. */
export function restartVisit(): void {
  current?.restart();
}

/** A code from outside the page. A share that is waiting for one tries it at once. */
export function offerCode(shareId: string, code: string): void {
  const visit = current?.shareId === shareId && !current.saved ? current : undefined;
  if (visit?.code === code) return;
  handCode(shareId, code);
  visit?.restart();
}
