import { ranks } from '../model/severity.ts';
import type { Share } from '../model/share.ts';
import { chainEntriesOf, type ChainEntry } from './chain-entries.ts';
import { entriesOf, shareIn, type Entry } from './entries.ts';
import type { ExportOptions } from './options.ts';
import type { Pause } from './pace.ts';
import type { Snapshot } from './snapshot.ts';

export type Numbered<T> = T & { number: number };

/** What one export covers, decoded and in the order to write it. */
export interface Contents extends ExportOptions {
  snapshot: Snapshot;
  share: Share;
  /** By key. */
  findings: Map<string, Numbered<Entry>>;
  /** By id. */
  chains: Map<string, Numbered<ChainEntry>>;
}

export async function contentsOf(
  snapshot: Snapshot,
  options: ExportOptions,
  pause: Pause,
): Promise<Contents> {
  await pause();
  const share = shareIn(snapshot);
  const keys = options.filter && new Set(options.filter.keys);
  const byKey = new Map(keys ? share.rows.map((row) => [row.key, row]) : []);
  const rows = keys ? [...keys].flatMap((key) => byKey.get(key) ?? []) : share.rows;

  const entries: Entry[] = [];
  for (const entry of entriesOf(snapshot, rows)) {
    entries.push(entry);
    await pause();
  }
  const ordered = keys
    ? entries
    : ranks.flatMap((rank) => entries.filter(({ finding }) => finding.severity.rank === rank));
  const findings = new Map(ordered.map((entry, at) => [entry.key, { ...entry, number: at + 1 }]));

  const chains: Contents['chains'] = new Map();
  for (const entry of chainEntriesOf(snapshot, share, ordered, keys)) {
    chains.set(entry.id, { ...entry, number: chains.size + 1 });
    await pause();
  }
  return { ...options, snapshot, share, findings, chains };
}
