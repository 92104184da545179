const control = ':is([data-finding], [data-group])';

/** The link or the button of a line, where the page holds only some lines and so numbers them. */
export function controlAt(index: number): HTMLElement | null {
  return document.querySelector(`.rows [aria-posinset="${index + 1}"] ${control}`);
}

/** Moves focus to the next or the previous row, or to the first when no row has it. */
export function stepThroughList(by: 1 | -1): void {
  const rows = [...document.querySelectorAll<HTMLElement>(`.rows ${control}`)].filter(
    (row) => !row.closest('[hidden]'),
  );
  const at = rows.findIndex((row) => row === document.activeElement);
  rows[at < 0 ? 0 : at + by]?.focus();
}
