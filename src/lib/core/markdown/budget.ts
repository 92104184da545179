/**
 * Limits that keep a hostile text from freezing the page. Whatever is past a limit is shown as plain text, so nothing
 * is lost.
 */
export const bounds = {
  /** Characters of a text, not counting embedded images. */
  text: 1_000_000,
  /** Characters and lines of one paragraph or table. */
  blockLength: 30_000,
  blockLines: 500,
  tableCells: 5000,
  /** Characters of a bare URL. */
  address: 2000,
  /** How deep lists and quotes may nest. Emphasis and links may nest as deep again. */
  depth: 10,
  /** Characters that the lexer may scan for one paragraph, and for a whole text. */
  blockWork: 5_000_000,
  work: 30_000_000,
  /** Nodes of one text's tree. */
  nodes: 20_000,
  milliseconds: 1000,
};

/**
 * The work that one text may cost. It counts characters, so that every device shows the same; time is the last resort.
 */
export class Budget {
  #work = bounds.work;
  readonly #deadline = performance.now() + bounds.milliseconds;

  /** Returns false once the budget has run out, and from then on. */
  spend(work: number): boolean {
    this.#work -= work;
    return this.#work >= 0 && performance.now() <= this.#deadline;
  }
}
