/** Text that a spreadsheet would run as a formula. Full-width signs count too, in East Asian locales. */
const formula = /^\s*[=+\-@＝＋－＠]|^[\t\r\n]/;
/** Text that a spreadsheet would convert: long ids lose digits, `007` its zeros, `1-2` becomes a date. */
const numberLike = /^\s*[($€£¥]?[\d.][\d\s.,:/%)e+-]*(?:[ap]m)?$|^(?:true|false)$/i;
const dateLike =
  /^(?:\d{1,2}[ -]?)?(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}[ -]?\d{1,4}$/i;
/** A whole number of up to eleven digits survives as it is. */
const smallNumber = /^(?:0|[1-9]\d{0,10})$/;

/** Excel spills a longer cell into the rows below. This leaves room for an apostrophe. */
export const longestCell = 32_000;

export type Cell = string | number | null;

/** A leading apostrophe makes a spreadsheet treat a cell as text. */
function needsApostrophe(text: string): boolean {
  // Text that starts with an apostrophe gets another, so that a program can always drop one to get the text back.
  if (formula.test(text) || text.startsWith("'")) return true;
  return (
    text.length < 400 && !smallNumber.test(text) && (numberLike.test(text) || dateLike.test(text))
  );
}

/** Text is always quoted, since an importer may also split at semicolons and tabs. */
export function cellText(cell: Cell): string {
  if (typeof cell !== 'string' || cell === '') return String(cell ?? '');
  return `"${needsApostrophe(cell) ? "'" : ''}${cell.replaceAll('"', '""')}"`;
}
