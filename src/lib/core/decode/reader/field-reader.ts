import type { MappedField, MappedFields } from '../../config/mapped-fields.ts';
import { plainKey, type Keys } from '../../json/keys.ts';
import type { TrackedJson } from './tracked-json.ts';

export type Read<T> = (node: TrackedJson) => T | null;

interface Name {
  path: string[];
  /** Too common a word to trust inside a nested object. */
  topOnly: boolean;
}
export type Names = readonly Name[];

/** Names in order of trust, separated by spaces. `a.b` is a path, and `^a` counts only at the top. */
export function names(list: string): Names {
  return list
    .trim()
    .split(/\s+/)
    .map((name) => ({
      path: name.replace('^', '').split('.').map(plainKey),
      topOnly: name[0] === '^',
    }));
}

const parsed = new Map<string, Names>();

/** A short list is written where it is read, and parsed once. */
function namesIn(known: Names | string): Names {
  if (typeof known !== 'string') return known;
  if (!parsed.has(known)) parsed.set(known, names(known));
  return parsed.get(known) ?? [];
}

export function keySet(list: string): Set<string> {
  return new Set(list.trim().split(/\s+/).map(plainKey));
}

/** A record and the objects in it that only group its fields, nearest first. */
export function scopesOf(record: TrackedJson, groups: ReadonlySet<string>): TrackedJson[] {
  const scopes = [record];
  for (const scope of scopes)
    for (const key of scope.keys.keys()) {
      const child = groups.has(key) && scopes.length < 16 ? scope.child(key) : undefined;
      if (child?.isObject) scopes.push(child);
    }
  return scopes;
}

const narrowed = new WeakMap<Names, WeakMap<Keys, Names>>();

/** The names that an object with these keys could hold. */
export function namesAmong(known: Names, keys: Keys): Names {
  let byKeys = narrowed.get(known);
  if (!byKeys) narrowed.set(known, (byKeys = new WeakMap()));
  let held = byKeys.get(keys);
  if (!held) byKeys.set(keys, (held = known.filter(({ path }) => keys.has(path[0] ?? ''))));
  return held;
}

/** The first value that `read` accepts under one of the names. */
export function pick<T>(
  scopes: readonly TrackedJson[],
  wanted: Names | string,
  read: Read<T>,
  tops: readonly TrackedJson[] = scopes,
): T | null {
  const known = namesIn(wanted);
  const only = scopes.length === 1 && known.length > 1 ? scopes[0] : undefined;
  for (const { path, topOnly } of only?.isObject ? namesAmong(known, only.keys) : known)
    for (const scope of topOnly ? tops : scopes) {
      const node = scope.at(path);
      const value = node && !node.taken ? read(node) : null;
      if (value !== null) return value;
    }
  return null;
}

export interface Context {
  fields: MappedFields;
  /** Filled with the path that each field came from. */
  sources?: Map<MappedField, string>;
}

/** Reads the model's fields from one or more records of the same thing, the most trusted first. */
export class FieldReader {
  readonly scopes: TrackedJson[];

  constructor(
    readonly records: TrackedJson[],
    groups: ReadonlySet<string>,
    readonly context: Context,
  ) {
    this.scopes = [];
    for (const record of records) this.scopes.push(...scopesOf(record, groups));
  }

  pick<T>(known: Names | string, read: Read<T>): T | null {
    return pick(this.scopes, known, read, this.records);
  }

  /** As `pick`, but under any plain key that fits a pattern, and taken or not. */
  find<T>(pattern: RegExp, read: Read<T>): T | null {
    for (const scope of this.scopes)
      for (const key of scope.keys.keys()) {
        const node = pattern.test(key) ? scope.child(key) : undefined;
        const value = node ? read(node) : null;
        if (value !== null) return value;
      }
    return null;
  }

  /** As `pick`, but the operator's path comes first. `readSet` may trust that path more. */
  field<T>(
    field: MappedField,
    known: Names | string,
    read: Read<T>,
    readSet: Read<T> = read,
  ): T | null {
    if (this.context.fields[field] !== undefined)
      for (const node of this.configured(field)) {
        const value = this.#traced(field, readSet)(node);
        if (value !== null) return value;
      }
    return this.pick(known, this.#traced(field, read));
  }

  /** What the operator's path leads to, from the record or from any envelope around it. */
  configured(field: MappedField): TrackedJson[] {
    const setting = this.context.fields[field];
    if (setting === undefined) return [];
    const path = setting
      .replace(/\[(\d+)\]/g, '.$1')
      .split('.')
      .map(plainKey);
    const found: TrackedJson[] = [];
    for (const record of this.records)
      for (let root: TrackedJson | null = record; root; root = root.parent) {
        const node = root.at(path) ?? root.child(plainKey(setting));
        if (node) found.push(node);
      }
    return found;
  }

  #traced<T>(field: MappedField, read: Read<T>): Read<T> {
    const { sources } = this.context;
    if (!sources) return read;
    return (node) => {
      const value = read(node);
      if (value !== null) sources.set(field, node.path);
      return value;
    };
  }
}
