// Stores the order of Previous and Next for a reload. It holds positions in the share's list, and no id or text of a
// finding.
import { readStored, writeStored } from '$lib/app/storage/stored.ts';
import { isObject, parseJsonOrNull } from '$lib/core/json/json.ts';
import type { Row } from '$lib/core/model/share.ts';

const version = 1;

/** `of` names the share and the view that the order belongs to. */
export function storeWalk(of: string, keys: string[], listed: Row[]): void {
  const positionOf = new Map(listed.map(({ key }, position) => [key, position]));
  const positions = keys.flatMap((key) => positionOf.get(key) ?? []);
  const stored = { version, of, listed: listed.length, positions };
  writeStored('sessionStorage', 'walk', JSON.stringify(stored));
}

/** The stored order as keys. It is empty if it belongs to another share or view, or the list's length has changed. */
export function storedWalk(of: string, listed: Row[]): string[] {
  const stored = parseJsonOrNull(readStored('sessionStorage', 'walk'));
  if (!isObject(stored) || stored.version !== version) return [];
  const isSame = stored.of === of && stored.listed === listed.length;
  const positions = isSame && Array.isArray(stored.positions) ? stored.positions : [];
  return positions.flatMap((position) => listed[Number(position)]?.key ?? []);
}

export function forgetWalk(): void {
  writeStored('sessionStorage', 'walk', null);
}
