// Who this browser's reader is in a checklist file: a random id, and the name that they last gave.
import { readStored, writeStored } from '$lib/app/storage/stored.ts';
import { randomId, type Writer } from '$lib/core/checklist/writers.ts';
import { isObject, parseJsonOrNull } from '$lib/core/json/json.ts';

const areas = ['localStorage', 'sessionStorage'] as const;

/** The fallback for when storage is blocked. It lasts until the page is reloaded. */
let unstored: Writer | undefined;

function writeWriter(writer: Writer): void {
  const text = JSON.stringify({ version: 1, ...writer });
  unstored = areas.some((area) => writeStored(area, 'writer', text)) ? undefined : writer;
}

/** Undefined until `readWriter` or `nameWriter` has made a writer. */
export function storedWriter(): Writer | undefined {
  const stored = areas.map((area) => parseJsonOrNull(readStored(area, 'writer'))).find(isObject);
  if (typeof stored?.id !== 'string') return unstored;
  return { id: stored.id, name: typeof stored.name === 'string' ? stored.name : null };
}

/** The id that a portal knows the reader by. It overrules the stored id. */
let portalId: string | null | undefined;

export function setPortalWriterId(id: string | null | undefined): void {
  portalId = id;
}

/** The first call makes and stores a writer, unless a portal has given the id. */
export function readWriter(): Writer {
  const stored = storedWriter();
  if (portalId) return { id: portalId, name: stored?.name ?? null };
  if (stored) return stored;
  const writer = { id: randomId(), name: null };
  writeWriter(writer);
  return writer;
}

export function nameWriter(name: string | null): Writer {
  writeWriter({ id: storedWriter()?.id ?? randomId(), name });
  return readWriter();
}
