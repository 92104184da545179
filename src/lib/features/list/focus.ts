/** Moves focus to the next or the previous row, or to the first when no row has it. */
export function stepThroughList(by: 1 | -1): void {
  const links = [...document.querySelectorAll<HTMLElement>('a[data-finding]')];
  const at = links.findIndex((link) => link === document.activeElement);
  links[at < 0 ? 0 : at + by]?.focus();
}
