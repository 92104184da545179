/** A spreadsheet runs these. Full-width forms count in East Asian settings. */
const formula = /^\s*[=+\-@＝＋－＠]|^[\t\r\n]/;
/** And it rewrites these: long ids lose digits, `007` its zeros, `1-2` becomes a date. */
const numberLike = /^\s*[($€£¥]?[\d.][\d\s.,:/%)e+-]*(?:[ap]m)?$|^(?:true|false)$/i;
const dateLike =
  /^(?:\d{1,2}[ -]?)?(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}[ -]?\d{1,4}$/i;
const smallNumber = /^(?:0|[1-9]\d{0,10})$/;

/** Excel spills a longer cell into the rows below. This leaves room for an apostrophe. */
export const longestCell = 32_000;

export type Cell = string | number | null;

function needsGuard(text: string): boolean {
  // Guarding a leading apostrophe too means that a reader can always drop exactly one.
  if (formula.test(text) || text.startsWith("'")) return true;
  return (
    text.length < 400 && !smallNumber.test(text) && (numberLike.test(text) || dateLike.test(text))
  );
}

/** Text is always quoted, since an importer may also split at semicolons and tabs. */
export function cellText(cell: Cell): string {
  if (typeof cell !== 'string' || cell === '') return String(cell ?? '');
  return `"${needsGuard(cell) ? "'" : ''}${cell.replaceAll('"', '""')}"`;
}
