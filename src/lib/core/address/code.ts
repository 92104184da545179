/** A pattern for the names of the URL options in which a link may carry the extraction code. */
export const codeOption = '(?:code|pwd|password|passcode|(?:extract\\w*|access|share)_?code)';
export const isCodeOption = (name: string): boolean => RegExp(`^${codeOption}$`, 'i').test(name);

/**
 * Undoes what chat apps and input methods do to a code: invisible characters, full-width letters and spaces around
 * it. Letter case is part of a code, so it stays.
 */
export function tidyCode(typed: string): string {
  return typed
    .replace(/[\p{Cf}\p{Variation_Selector}]/gu, '')
    .normalize('NFKC')
    .trim();
}
