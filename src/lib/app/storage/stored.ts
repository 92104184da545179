// Web storage under the prefix `vulshare:`. Merely reading `localStorage` can throw, so all access goes through here.
export type Area = 'localStorage' | 'sessionStorage';

export const storageKey = (name: string): string => `vulshare:${name}`;

/** Null if nothing is stored, or storage is blocked. */
export function readStored(area: Area, name: string): string | null {
  try {
    return window[area].getItem(storageKey(name));
  } catch {
    return null;
  }
}

/** Null removes the entry. Returns whether the write succeeded. */
export function writeStored(area: Area, name: string, value: string | null): boolean {
  try {
    if (value === null) window[area].removeItem(storageKey(name));
    else window[area].setItem(storageKey(name), value);
    return true;
  } catch {
    return false;
  }
}

/** Whether an event is about this area. A frame whose storage is blocked may still get such events. */
export function isChangeIn(area: Area, { storageArea }: StorageEvent): boolean {
  try {
    return storageArea === window[area];
  } catch {
    return false;
  }
}

/** What follows `start` in each name that begins with it. Null when storage is blocked. */
export function namesStored(area: Area, start: string): string[] | null {
  const prefix = storageKey(start);
  try {
    return Object.keys(window[area]).flatMap((key) =>
      key.startsWith(prefix) ? key.slice(prefix.length) : [],
    );
  } catch {
    return null;
  }
}

/** Removes every entry whose name begins with `start`. */
export function removeStored(area: Area, start: string): void {
  for (const rest of namesStored(area, start) ?? []) writeStored(area, start + rest, null);
}
