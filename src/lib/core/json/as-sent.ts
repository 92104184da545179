// Gives back JSON as the service wrote it, so that a proof of concept (PoC) can be copied exactly.
import type { Json } from './json.ts';
import { originOf, parseJson, type Origin } from './parse.ts';

/** A string, a punctuation mark or a run of white space. Numbers and words such as `true` are skipped. */
const jsonToken = /"[^"\\]*(?:\\.[^"\\]*)*"|[{}[\],:]|\s+/g;

/** The source text of each object that has an origin, found by walking the text and the parsed value together. */
function sourceTextsOf({ text, root }: Origin): Map<object, string> {
  const texts = new Map<object, string>();
  // The objects and lists that have begun and not ended, each with the key or index that is being read.
  const stack: { value: unknown; start: number; key: string | number }[] = [];
  let lastString = '""';
  for (const { 0: token, index } of text.matchAll(jsonToken)) {
    const top = stack.at(-1);
    if (token[0] === '"') lastString = token;
    else if (token === '{' || token === '[') {
      const value: unknown = top ? Reflect.get(Object(top.value), top.key) : root;
      stack.push({ value, start: index, key: token === '[' ? 0 : '' });
    } else if (!top) continue;
    else if (token === ':') top.key = JSON.parse(lastString);
    else if (token === ',' && typeof top.key === 'number') top.key++;
    else if (token === '}' || token === ']') {
      const { value, start } = top;
      if (typeof value === 'object' && value && originOf(value))
        texts.set(value, text.slice(start, index + 1));
      stack.pop();
    }
  }
  return texts;
}

const sourceTexts = new WeakMap<Origin, Map<object, string>>();

/** A value in the reply's own characters. `JSON.stringify` would change `10.0`, long numbers and the order of keys. */
export function asSent(value: Json): string {
  const stringified = JSON.stringify(value);
  if (typeof value !== 'object' || value === null) return stringified;
  const origin = originOf(value);
  if (origin && !sourceTexts.has(origin)) sourceTexts.set(origin, sourceTextsOf(origin));
  const sent = (origin && sourceTexts.get(origin)?.get(value)) ?? stringified;
  // An echo of the extraction code may have been removed from the value since parsing, and must not come back.
  const reparsed = parseJson(sent);
  const isUnchanged = 'value' in reparsed && JSON.stringify(reparsed.value) === stringified;
  return isUnchanged ? sent : stringified;
}

/** JSON text laid out on lines, with every value spelt as it was. */
export function indented(json: string): string {
  let depth = 0;
  const newLine = (): string => `\n${'  '.repeat(depth)}`;
  // An empty `{}` or `[]` counts as one token, so that it stays on one line.
  const tokens = new RegExp(String.raw`\{\s*\}|\[\s*\]|${jsonToken.source}`, 'g');
  return json.replace(tokens, (token) => {
    switch (token) {
      case '{':
      case '[':
        depth++;
        return token + newLine();
      case '}':
      case ']':
        depth--;
        return newLine() + token;
      case ',':
        return token + newLine();
      case ':':
        return ': ';
      default:
        return token.trim();
    }
  });
}
