import { limits } from '../problems/limits.ts';

/** Whether an odd number of backslashes ends just before `at`, looking no further back than `from`. */
function isEscaped(text: string, at: number, from: number): boolean {
  let start = at;
  while (start > from && text[start - 1] === '\\') start--;
  return (at - start) % 2 === 1;
}

/**
 * Measures how deeply a JSON text nests before it is parsed, since millions of open brackets would run the parser out
 * of memory. The text may come in several pieces.
 */
export class Nesting {
  /** How many lists and objects have begun. */
  opened = 0;
  #depth = 0;
  #isInString = false;
  /** The last piece ended between an escape's two characters. */
  #isInEscape = false;

  /** Scans the next piece. Returns false as soon as the text nests past the limit. */
  admits(piece: string): boolean {
    for (let at = 0; at < piece.length; at++) {
      if (this.#isInString) at = this.#endOfString(piece, at);
      else if (piece[at] === '"') this.#isInString = true;
      else if (piece[at] === ']' || piece[at] === '}') this.#depth--;
      else if (piece[at] === '[' || piece[at] === '{') {
        this.opened++;
        if (++this.#depth > limits.depth) return false;
      }
    }
    return true;
  }

  /** The index of the closing quote, or the piece's length. Most of a reply is strings, and `indexOf` is fastest. */
  #endOfString(piece: string, start: number): number {
    const from = start + Number(this.#isInEscape);
    let end = piece.indexOf('"', from);
    while (end >= 0 && isEscaped(piece, end, from)) end = piece.indexOf('"', end + 1);
    this.#isInString = end < 0;
    this.#isInEscape = end < 0 && isEscaped(piece, piece.length, from);
    return end < 0 ? piece.length : end;
  }
}
