import { readStored, storageKey, writeStored } from '$lib/app/storage/stored.ts';
import { isObject, parseJsonOrNull, type Json } from '$lib/core/json/json.ts';
import type { OwnCode } from '$lib/core/project/own-code.ts';
import { settingsName } from './stored-settings.ts';

/** Each value is as the reader typed it, or empty. */
export interface Settings extends OwnCode {
  host: string;
}

const version = 1;

function settingsIn(stored: Json): Settings {
  const textOf = (key: keyof Settings): string => {
    const value = isObject(stored) && stored.version === version && stored[key];
    return typeof value === 'string' ? value : '';
  };
  return {
    host: textOf('host'),
    location: textOf('location'),
    branch: textOf('branch'),
    reportPrefix: textOf('reportPrefix'),
    ownPrefix: textOf('ownPrefix'),
  };
}

/** The reader's own host and code location for a project. Only typing sets these, never a link or a reply. */
export class ProjectSettings {
  current = $state.raw(settingsIn(null));
  /** False if storage refused the last change, which then lasts only as long as this object. */
  isStored = $state(true);
  readonly #name: string;

  constructor(project: string | null | undefined, shareId: string) {
    this.#name = settingsName(project, shareId);
    this.#read();
  }

  /** The storage name of the settings. Null while all of them are empty. */
  get storedAs(): string | null {
    return Object.values(this.current).some((value) => value !== '') ? this.#name : null;
  }

  change(changes: Partial<Settings>): void {
    this.current = { ...this.current, ...changes };
    const text = this.storedAs && JSON.stringify({ version, ...this.current });
    this.isStored = writeStored('localStorage', this.#name, text);
  }

  /** Follows another tab's change. */
  onStorageChange({ key }: StorageEvent): void {
    if (key === null || key === storageKey(this.#name)) this.#read();
  }

  #read(): void {
    this.current = settingsIn(parseJsonOrNull(readStored('localStorage', this.#name)));
  }
}
