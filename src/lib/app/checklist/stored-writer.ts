// Who this browser's reader is in a checklist file: a random id, and the name that they last gave.
import { jsonOf, readStored, writeStored } from '$lib/app/storage/stored.ts';
import type { Writer } from '$lib/core/checklist/writers.ts';
import { isObject } from '$lib/core/model/json.ts';

export const randomId = (): string =>
  [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join('');

const areas = ['localStorage', 'sessionStorage'] as const;

/** The writer for the life of the page, where no storage takes it. */
let unstored: Writer | undefined;

function writeWriter(writer: Writer): void {
  const text = JSON.stringify({ version: 1, ...writer });
  unstored = areas.some((area) => writeStored(area, 'writer', text)) ? undefined : writer;
}

/** The id that a portal knows the reader by. */
let givenId: string | null | undefined;

export function actAs(id: string | null | undefined): void {
  givenId = id;
}

/** The first call makes one. */
function browsersWriter(): Writer {
  const stored = areas.map((area) => jsonOf(readStored(area, 'writer'))).find(isObject);
  if (typeof stored?.id === 'string')
    return { id: stored.id, name: typeof stored.name === 'string' ? stored.name : null };
  const writer = unstored ?? { id: randomId(), name: null };
  writeWriter(writer);
  return writer;
}

export function readWriter(): Writer {
  const { id, name } = browsersWriter();
  return { id: givenId || id, name };
}

export function nameWriter(name: string | null): Writer {
  writeWriter({ ...browsersWriter(), name });
  return readWriter();
}
