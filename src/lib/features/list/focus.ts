const control = ':is([data-finding], [data-group])';
const lineAt = (index: number): string => `.rows [aria-posinset="${index + 1}"]`;

/** The link or the button of a line, where the page holds only some lines and so numbers them. */
export function controlAt(index: number): HTMLElement | null {
  return document.querySelector(`${lineAt(index)} ${control}`);
}

/** Where Tab enters a line: at its tick box. */
export function entryAt(index: number): HTMLElement | null {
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
