// Looks up a field under any of the names that services use for it. The service's contract fixes no field names, so
// the decoder tries a list of them for each field. Letter case, `_`, `-` and spaces don't matter.
import type { MappedField, MappedFields } from '../../config/mapped-fields.ts';
import { plainKey, type Keys } from '../../json/keys.ts';
import type { TrackedJson } from './tracked-json.ts';

/** Converts a node to a value, or returns null so that the next name is tried. Most take the node they accept. */
export type Read<T> = (node: TrackedJson) => T | null;

interface Name {
  path: string[];
  /** Too common a word to trust inside a nested object. */
  topOnly: boolean;
}
export type Names = readonly Name[];

/**
 * Parses a list of names, separated by spaces, the most trusted first. `a.b` is a path. `^a` counts only on the
 * record itself, and not inside a grouping object.
 */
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

/** Callers may pass a short list of names as a string. Each string is parsed once. */
function namesIn(known: Names | string): Names {
  if (typeof known !== 'string') return known;
  if (!parsed.has(known)) parsed.set(known, names(known));
  return parsed.get(known) ?? [];
}

export function keySet(list: string): Set<string> {
  return new Set(list.trim().split(/\s+/).map(plainKey));
}

const maxScopes = 16;

/** Where to look for a record's fields: the record, then its grouping objects such as `attributes`, nearest first. */
export function scopesOf(record: TrackedJson, groups: ReadonlySet<string>): TrackedJson[] {
  const scopes = [record];
  for (const scope of scopes)
    for (const key of scope.keys.keys()) {
      const child = groups.has(key) && scopes.length < maxScopes ? scope.child(key) : undefined;
      if (child?.isObject) scopes.push(child);
    }
  return scopes;
}

const narrowed = new WeakMap<Names, WeakMap<Keys, Names>>();

/** The names whose first step is one of these keys. The result is cached, since a list's rows share their keys. */
export function namesAmong(known: Names, keys: Keys): Names {
  let byKeys = narrowed.get(known);
  if (!byKeys) narrowed.set(known, (byKeys = new WeakMap()));
  let present = byKeys.get(keys);
  if (!present) {
    present = known.filter(({ path }) => keys.has(path[0] ?? ''));
    byKeys.set(keys, present);
  }
  return present;
}

/**
 * The first value that `read` accepts under one of the names, skipping nodes that are already taken. Each name is
 * tried in every scope before the next name. A `^name` is tried only in `topScopes`.
 */
export function pick<T>(
  scopes: readonly TrackedJson[],
  wanted: Names | string,
  read: Read<T>,
  topScopes: readonly TrackedJson[] = scopes,
): T | null {
  const known = namesIn(wanted);
  const onlyScope = scopes.length === 1 && known.length > 1 ? scopes[0] : undefined;
  const candidates = onlyScope?.isObject ? namesAmong(known, onlyScope.keys) : known;
  for (const { path, topOnly } of candidates)
    for (const scope of topOnly ? topScopes : scopes) {
      const node = scope.at(path);
      const value = node && !node.taken ? read(node) : null;
      if (value !== null) return value;
    }
  return null;
}

export interface DecodeContext {
  /** The operator's `fields` setting. */
  fields: MappedFields;
  /** If given, it is filled with the path that each field came from, for `doctor` to print. */
  sources?: Map<MappedField, string>;
}

/** Reads the model's fields from one or more records of the same thing, the most trusted first. */
export class FieldReader {
  readonly scopes: TrackedJson[];

  constructor(
    readonly records: TrackedJson[],
    groups: ReadonlySet<string>,
    readonly context: DecodeContext,
  ) {
    this.scopes = [];
    for (const record of records) this.scopes.push(...scopesOf(record, groups));
  }

  pick<T>(known: Names | string, read: Read<T>): T | null {
    return pick(this.scopes, known, read, this.records);
  }

  /** Like `pick`, but tries every plain key that matches a pattern, even one that is already taken. */
  find<T>(pattern: RegExp, read: Read<T>): T | null {
    for (const scope of this.scopes)
      for (const key of scope.keys.keys()) {
        const node = pattern.test(key) ? scope.child(key) : undefined;
        const value = node ? read(node) : null;
        if (value !== null) return value;
      }
    return null;
  }

  /**
   * Like `pick`, but first tries the path that the operator set in `fields`. That path is read with `readConfigured`,
   * which may be less strict than `read`.
   */
  field<T>(
    field: MappedField,
    known: Names | string,
    read: Read<T>,
    readConfigured: Read<T> = read,
  ): T | null {
    if (this.context.fields[field] !== undefined)
      for (const node of this.configured(field)) {
        const value = this.#traced(field, readConfigured)(node);
        if (value !== null) return value;
      }
    return this.pick(known, this.#traced(field, read));
  }

  /** The nodes at the operator's path for a field, starting from the record or from any envelope around it. */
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
        // The setting may also be a single key that has dots in it.
        const node = root.at(path) ?? root.child(plainKey(setting));
        if (node) found.push(node);
      }
    return found;
  }

  /** Wraps `read` so that it records in `context.sources` where the field was found. */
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
