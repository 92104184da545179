/** docs/text.md lists these. */
export const bounds = {
  /** Characters of a text, not counting embedded images. */
  text: 1_000_000,
  /** Characters and lines of one paragraph or table. */
  blockLength: 30_000,
  blockLines: 500,
  tableCells: 5000,
  address: 2000,
  /** Lists and quotes within one another; and, apart from those, emphasis and links. */
  depth: 10,
  /** Characters that the lexer may scan for one paragraph, and for a whole text. */
  blockWork: 5_000_000,
  work: 30_000_000,
  nodes: 20_000,
  milliseconds: 1000,
};

/** Work is counted, so a text reads the same on every device. The clock is the last resort. */
export class Budget {
  #work = bounds.work;
  readonly #deadline = performance.now() + bounds.milliseconds;

  /** False from the first charge that can't be met. */
  spend(work: number): boolean {
    this.#work -= work;
    return this.#work >= 0 && performance.now() <= this.#deadline;
  }
}
