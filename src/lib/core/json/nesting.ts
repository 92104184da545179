import { limits } from '../model/limits.ts';

const [inText, outside] = [/["\\]/g, /["[\]{}]/g];

/** Follows a JSON text's brackets, in one piece or many. A parser that met millions of them would run out of memory. */
export class Nesting {
  /** How many lists and objects have begun. */
  opened = 0;
  #depth = 0;
  #next = outside;
  /** An escape's second character may be in the next piece. */
  #skipped = 0;

  /** False as soon as the text nests past the limit. */
  admits(piece: string): boolean {
    let at = this.#skipped;
    for (; (this.#next.lastIndex = at) < piece.length && this.#next.test(piece);) {
      at = this.#next.lastIndex;
      const found = piece[at - 1];
      if (found === '\\') at++;
      else if (found === '"') this.#next = this.#next === inText ? outside : inText;
      else if (found === ']' || found === '}') this.#depth--;
      else if (++this.#depth > limits.depth) return false;
      else this.opened++;
    }
    this.#skipped = Math.max(0, at - piece.length);
    return true;
  }
}
