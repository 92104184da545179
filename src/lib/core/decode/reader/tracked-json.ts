import { isObject, type Json, type JsonObject } from '../../json/json.ts';
import { keysOf, noKeys, type Keys } from '../../json/keys.ts';
import { expand } from '../../json/parse.ts';

/**
 * A place in a reply. It remembers what the decoder took from it, so that the rest can be shown:
 * nothing is lost unless a reader takes a value that it doesn't keep.
 */
export class TrackedJson {
  taken = false;
  #opened: Json | undefined;
  #keys: Keys | undefined;
  #children: Map<string, TrackedJson> | undefined;

  constructor(
    readonly value: Json,
    readonly parent: TrackedJson | null = null,
    readonly key = '',
  ) {}

  /** The value, with JSON inside a string unpacked. */
  get opened(): Json {
    return (this.#opened ??= expand(this.value));
  }

  get isObject(): boolean {
    return isObject(this.opened);
  }

  get isList(): boolean {
    return Array.isArray(this.opened);
  }

  get path(): string {
    return this.parent?.parent ? `${this.parent.path}.${this.key}` : this.key;
  }

  get keys(): Keys {
    const value = this.opened;
    return (this.#keys ??= isObject(value) ? keysOf(value) : noKeys);
  }

  /** The child with a plain key. A list answers for its first item, unless the name is an index. */
  child(name: string): TrackedJson | undefined {
    const value = this.opened;
    if (Array.isArray(value)) {
      const indexed = /^\d+$/.test(name);
      const item = value[indexed ? Number(name) : 0];
      if (item === undefined) return undefined;
      if (indexed) return this.#child(name, item);
      // A copy, so that the first of several items stays whole among the leftovers.
      return (value.length > 1 ? new TrackedJson(item, this, '0') : this.#child('0', item)).child(
        name,
      );
    }
    const key = this.keys.get(name);
    return key !== undefined && isObject(value) ? this.#child(key, value[key] ?? null) : undefined;
  }

  at(path: readonly string[], from = 0): TrackedJson | undefined {
    const name = path[from];
    return name === undefined ? this : this.child(name)?.at(path, from + 1);
  }

  children(): TrackedJson[] {
    const value = this.opened;
    if (typeof value !== 'object' || value === null) return [];
    return Object.entries(value).map(([key, child]) => this.#child(key, child));
  }

  /** A list's items. Anything else stands for a list of one. */
  items(): TrackedJson[] {
    return this.isList ? this.children() : [this];
  }

  /** A copy to read from without taking anything. */
  peek(): TrackedJson {
    return new TrackedJson(this.value, this.parent, this.key);
  }

  take<T>(kept: T): T {
    this.taken = true;
    return kept;
  }

  get touched(): boolean {
    return this.taken || [...(this.#children?.values() ?? [])].some((child) => child.touched);
  }

  /** What was not taken, in its original structure. */
  rest(): Json | undefined {
    if (this.taken) return undefined;
    if (!this.touched) return this.value;
    const left = this.children().flatMap((child): [string, Json][] => {
      const rest = child.rest();
      return rest === undefined ? [] : [[child.key, rest]];
    });
    if (left.length === 0) return undefined;
    if (!this.isList) return Object.fromEntries(left);
    // Once an item is gone, only a number says which of the list the others were.
    return left.length === this.#children?.size
      ? left.map(([, rest]) => rest)
      : Object.fromEntries(left.map(([index, rest]) => [`#${Number(index) + 1}`, rest]));
  }

  leftovers(): JsonObject {
    const rest = this.rest();
    if (rest === undefined) return {};
    return isObject(rest) ? rest : { value: rest };
  }

  #child(key: string, value: Json): TrackedJson {
    this.#children ??= new Map();
    let child = this.#children.get(key);
    if (!child) this.#children.set(key, (child = new TrackedJson(value, this, key)));
    return child;
  }
}
