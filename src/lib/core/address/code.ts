/** Undoes what chat apps and input methods do to text. Letter case is part of a code, so it stays. */
export function tidyCode(typed: string): string {
  return typed
    .replace(/[\p{Cf}\p{Variation_Selector}]/gu, '')
    .normalize('NFKC')
    .trim();
}
