import { isObject, type Json, type JsonObject } from '../../json/json.ts';
import { keysOf, noKeys, type Keys } from '../../json/keys.ts';
import { unpackJson } from '../../json/parse.ts';

/**
 * A node of a reply's JSON that tracks which values the decoder has used ("taken"). Whatever is not taken is a
 * leftover, and is shown under "Other details". So take a value only if the model holds all that it says.
 */
export class TrackedJson {
  taken = false;
  #unpacked: Json | undefined;
  #keys: Keys | undefined;
  #children: Map<string, TrackedJson> | undefined;

  constructor(
    readonly value: Json,
    readonly parent: TrackedJson | null = null,
    readonly key = '',
  ) {}

  /** The value, parsed if it is a string that holds a JSON object or list. */
  get unpacked(): Json {
    return (this.#unpacked ??= unpackJson(this.value));
  }

  get isObject(): boolean {
    return isObject(this.unpacked);
  }

  get isList(): boolean {
    return Array.isArray(this.unpacked);
  }

  /** The dotted path from the root, such as `data.vuls.0`. */
  get path(): string {
    return this.parent?.parent ? `${this.parent.path}.${this.key}` : this.key;
  }

  get keys(): Keys {
    const value = this.unpacked;
    return (this.#keys ??= isObject(value) ? keysOf(value) : noKeys);
  }

  /** The child with this plain key. On a list, a name that is not an index is looked up in the first item. */
  child(name: string): TrackedJson | undefined {
    const value = this.unpacked;
    if (Array.isArray(value)) {
      const indexed = /^\d+$/.test(name);
      const item = value[indexed ? Number(name) : 0];
      if (item === undefined) return undefined;
      if (indexed) return this.#child(name, item);
      // The first of several items is read through an untracked copy, so that it stays whole among the leftovers.
      const first = value.length > 1 ? new TrackedJson(item, this, '0') : this.#child('0', item);
      return first.child(name);
    }
    const key = this.keys.get(name);
    return key !== undefined && isObject(value) ? this.#child(key, value[key] ?? null) : undefined;
  }

  at(path: readonly string[], from = 0): TrackedJson | undefined {
    const name = path[from];
    return name === undefined ? this : this.child(name)?.at(path, from + 1);
  }

  children(): TrackedJson[] {
    const value = this.unpacked;
    if (typeof value !== 'object' || value === null) return [];
    return Object.entries(value).map(([key, child]) => this.#child(key, child));
  }

  /** A list's items. Anything else stands for a list of one. */
  items(): TrackedJson[] {
    return this.isList ? this.children() : [this];
  }

  /** An untracked copy: taking from it leaves this node as it is. */
  peek(): TrackedJson {
    return new TrackedJson(this.value, this.parent, this.key);
  }

  /** Marks the node as used. Returns its argument, so that a reader can end in `return node.take(result)`. */
  take<T>(result: T): T {
    this.taken = true;
    return result;
  }

  /** Whether this node, or any below it, has been taken. */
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
    // A list that has lost an item becomes an object such as `{ "#2": … }`, so that the rest keep their positions.
    return left.length === this.#children?.size
      ? left.map(([, rest]) => rest)
      : Object.fromEntries(left.map(([index, rest]) => [`#${Number(index) + 1}`, rest]));
  }

  /** `rest()`, always as an object. */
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
