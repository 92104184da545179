import type { Json } from './json.ts';
import { originOf, parseJson, type Origin } from './parse.ts';

const token = /"[^"\\]*(?:\\.[^"\\]*)*"|[{}[\],:]|\s+/g;

/** Walks a text beside the value that was parsed from it, to find each object's own part of it. */
function partsOf({ text, root }: Origin): Map<object, string> {
  const parts = new Map<object, string>();
  const open: { value: unknown; start: number; key: string | number }[] = [];
  let lastString = '""';
  for (const { 0: mark, index } of text.matchAll(token)) {
    const top = open.at(-1);
    if (mark[0] === '"') lastString = mark;
    else if (mark === '{' || mark === '[') {
      const value: unknown = top ? Reflect.get(Object(top.value), top.key) : root;
      open.push({ value, start: index, key: mark === '[' ? 0 : '' });
    } else if (!top) continue;
    else if (mark === ':') top.key = JSON.parse(lastString);
    else if (mark === ',' && typeof top.key === 'number') top.key++;
    else if (mark === '}' || mark === ']') {
      const { value, start } = top;
      if (typeof value === 'object' && value && originOf(value))
        parts.set(value, text.slice(start, index + 1));
      open.pop();
    }
  }
  return parts;
}

const known = new WeakMap<Origin, Map<object, string>>();

/** A part of a PoC in the reply's own characters. Parsing rewrites `10.0`, long numbers and the order of keys. */
export function asSent(value: Json): string {
  const rewritten = JSON.stringify(value);
  if (typeof value !== 'object' || value === null) return rewritten;
  const origin = originOf(value);
  if (origin && !known.has(origin)) known.set(origin, partsOf(origin));
  const sent = (origin && known.get(origin)?.get(value)) ?? rewritten;
  // An echo of the code may have been removed from the value since, and must not come back.
  const again = parseJson(sent);
  return 'value' in again && JSON.stringify(again.value) === rewritten ? sent : rewritten;
}

/** JSON text laid out on lines, with every value spelt as it was. */
export function indented(json: string): string {
  let depth = 0;
  const newLine = (): string => `\n${'  '.repeat(depth)}`;
  const pieces = new RegExp(String.raw`\{\s*\}|\[\s*\]|${token.source}`, 'g');
  return json.replace(pieces, (mark) => {
    if (mark === '{' || mark === '[') depth++;
    if (mark === '{' || mark === '[' || mark === ',') return mark + newLine();
    if (mark !== '}' && mark !== ']') return mark === ':' ? ': ' : mark.trim();
    depth--;
    return newLine() + mark;
  });
}
