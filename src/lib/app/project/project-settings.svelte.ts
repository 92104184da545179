import { jsonOf, readStored, storageKey, writeStored } from '$lib/app/storage/stored.ts';
import { isObject, type Json } from '$lib/core/model/json.ts';
import type { OwnCode } from '$lib/core/project/own-code.ts';

/** Each as the reader typed it, and empty if they gave none. */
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

/** The reader's own host and code for a project. Only their own typing sets these, never a link or a reply. */
export class ProjectSettings {
  current = $state.raw(settingsIn(null));
  /** False if the browser refused the last change, which then lasts only as long as this does. */
  isKept = $state(true);
  readonly #name: string;

  /** A share that names no project is taken as a project of its own. */
  constructor(project: string | null | undefined, shareId: string) {
    this.#name = project ? `project:name:${project}` : `project:share:${shareId}`;
    this.#read();
  }

  change(changes: Partial<Settings>): void {
    this.current = { ...this.current, ...changes };
    const isEmpty = Object.values(this.current).every((value) => value === '');
    const text = isEmpty ? null : JSON.stringify({ version, ...this.current });
    this.isKept = writeStored('localStorage', this.#name, text);
  }

  /** Follows another tab's change. */
  hear({ key }: StorageEvent): void {
    if (key === null || key === storageKey(this.#name)) this.#read();
  }

  #read(): void {
    this.current = settingsIn(jsonOf(readStored('localStorage', this.#name)));
  }
}
