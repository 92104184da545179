// A browser's storage, for unit tests.
import { vi } from 'vitest';

function storageOf() {
  const items = new Map();
  return {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => items.set(key, value),
    removeItem: (key) => items.delete(key),
  };
}

export const fullStorage = () => ({
  ...storageOf(),
  setItem() {
    throw new DOMException('Full', 'QuotaExceededError');
  },
});

/** Makes these the page's storage. Answers them, to come back to that browser later. */
export function useBrowser({ localStorage = storageOf(), sessionStorage = storageOf() } = {}) {
  const areas = { localStorage, sessionStorage };
  for (const [name, value] of Object.entries({ ...areas, window: areas }))
    vi.stubGlobal(name, value);
  return areas;
}
