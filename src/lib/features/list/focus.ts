// Finds and focuses the list's controls, for keyboard navigation.
const control = ':is([data-finding], [data-group])';
const lineAt = (index: number): string => `.rows [aria-posinset="${index + 1}"]`;

/**
 * A line's link or button, which is its last tab stop. Works only in a paged or virtual list, whose lines have
 * `aria-posinset`.
 */
export function controlAt(index: number): HTMLElement | null {
  return document.querySelector(`${lineAt(index)} ${control}`);
}

/** A line's tick box, which is its first tab stop. Has the same limit as `controlAt`. */
export function tickBoxAt(index: number): HTMLElement | null {
  return document.querySelector(`${lineAt(index)} [data-tick]`);
}

export function tickFocusedRow(): void {
  document.activeElement?.closest('.row')?.querySelector<HTMLElement>('[data-tick]')?.click();
}

/** Moves focus to the next or the previous row, or to the first when no row has it. */
export function stepThroughList(by: 1 | -1): void {
  const rows = [...document.querySelectorAll<HTMLElement>(`.rows ${control}`)].filter(
    (row) => !row.closest('[hidden]'),
  );
  const at = rows.findIndex((row) => row.parentElement?.contains(document.activeElement));
  rows[at < 0 ? 0 : at + by]?.focus();
}
