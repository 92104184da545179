export type Json = null | boolean | number | string | Json[] | JsonObject;
export interface JsonObject {
  [key: string]: Json;
}

export function isObject(value: Json | undefined): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Every string, number, boolean and null in a value, in document order. */
export function leavesOf(value: Json, leaves: Json[] = []): Json[] {
  if (typeof value !== 'object' || value === null) leaves.push(value);
  else for (const child of Object.values(value)) leavesOf(child, leaves);
  return leaves;
}

/** `Object.keys` with typed keys. Use it only on an object that has no keys beyond those of its type. */
export function ownKeys<Table extends object>(table: Table): (keyof Table & string)[] {
  return Object.keys(table).filter((key): key is keyof Table & string => key in table);
}

/** `JSON.parse`, but null for a text that is missing or is not JSON. */
export function parseJsonOrNull(text: string | null): Json {
  try {
    return JSON.parse(text ?? 'null');
  } catch {
    return null;
  }
}
