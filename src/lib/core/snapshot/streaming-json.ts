import type { Pause } from '../time-slicing/slicer.ts';

const chunkBytes = 1 << 18;
/** A string's characters, up to its closing quote or an escape that the chunk cuts in two. */
const stringBody = /[^"\\]*(?:\\(?:u[^]{4}|[^u])[^"\\]*)*/y;

/**
 * A JSON file with the value of each `text` key lifted out and replaced by its index in `texts`.
 * A snapshot may be longer than the longest string that a browser can hold; its outline is not.
 */
export class StreamingJson {
  json = '';
  readonly texts: string[] = [];
  #depth = 0;
  #carried = '';
  /** The string being read: decoded if it is being lifted, and otherwise as written. */
  #open: { lifted: boolean; value: string } | null = null;
  #lastString = '';
  #between = '';

  /** Whether the text so far stops inside a value. */
  get unfinished(): boolean {
    return this.#depth > 0 || this.#open !== null;
  }

  /** Throws a `SyntaxError` on a lifted string that is not valid JSON. */
  add(chunk: string): void {
    const text = this.#carried + chunk;
    const kept: string[] = [];
    this.#carried = '';
    try {
      for (let at = 0; at < text.length;)
        at = this.#open
          ? this.#inString(this.#open, text, at, kept)
          : this.#outside(text, at, kept);
    } finally {
      // What came before a fault tells a damaged snapshot from a foreign file.
      this.json += kept.join('');
    }
  }

  #outside(text: string, at: number, kept: string[]): number {
    const quote = text.indexOf('"', at);
    const end = quote < 0 ? text.length : quote;
    const marks = text.slice(at, end).replace(/\s+/g, ' ');
    for (const mark of marks)
      this.#depth += Number('{['.includes(mark)) - Number('}]'.includes(mark));
    kept.push(marks);
    this.#between += marks;
    if (quote >= 0) {
      const lifted = this.#lastString === 'text' && this.#between.trim() === ':';
      this.#open = { lifted, value: '' };
    }
    return end + 1;
  }

  #inString(
    open: { lifted: boolean; value: string },
    text: string,
    at: number,
    kept: string[],
  ): number {
    stringBody.lastIndex = at;
    const body = stringBody.exec(text)?.[0] ?? '';
    const end = at + body.length;
    open.value += open.lifted ? JSON.parse(`"${body}"`) : body;
    if (text[end] !== '"') {
      this.#carried = text.slice(end);
      return text.length;
    }
    kept.push(open.lifted ? String(this.texts.push(open.value) - 1) : `"${open.value}"`);
    this.#lastString = open.lifted ? '' : open.value;
    this.#between = '';
    this.#open = null;
    return end + 1;
  }
}

/** JSON starts with an ASCII character, so a zero byte gives UTF-16 away even with no mark. */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xfe && second === 0xff) || first === 0) return 'utf-16be';
  return (first === 0xff && second === 0xfe) || second === 0 ? 'utf-16le' : 'utf-8';
}

export async function* chunksOf(file: Blob, pause: Pause): AsyncGenerator<string> {
  let decoder: TextDecoder | undefined;
  for (let from = 0; from < file.size; from += chunkBytes) {
    const bytes = new Uint8Array(await file.slice(from, from + chunkBytes).arrayBuffer());
    decoder ??= new TextDecoder(encodingOf(bytes));
    yield decoder.decode(bytes, { stream: true });
    await pause();
  }
}
