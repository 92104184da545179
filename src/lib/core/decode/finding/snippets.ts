import type { Snippet } from '../../model/finding.ts';
import { readablePath } from '../../text/paths.ts';

/** `// path#L10-L20` or `# path#L10C4-L20C5`. It captures the path, and the first and last lines. */
const headerLine = /^(?:\/\/|#) ?(\S.*)#L(\d+)(?:C\d+)?(?:-L?(\d+)(?:C\d+)?)?\s*$/;
/** `12: code`, `12 | code` or `12→code`, or the same with a tab. */
const numberedLine = /^\s*(\d{1,9})(?:(?::| ?\|) ?|[\t→])(.*)$/s;
/** A blank line or an ellipsis, which a listing may have between its numbered lines. */
const gap = /^\s*(\.{3}|…)?\s*$/;

function snippetOf(header: string | null, given: string[]): Snippet {
  const lines = given.at(-1) === '' ? given.slice(0, -1) : given;
  const [, file, first, last = first] = headerLine.exec(header ?? '') ?? [];
  const numbers = lines.map((line) => numberedLine.exec(line));
  // With no header, `1: "one"` may be the code itself, so every line must bear a number.
  const isNumbered = header !== null || lines.every((line, at) => numbers[at] || gap.test(line));
  // Lines with no numbers get them from the header, if there are exactly as many as its range.
  const fillsRange = !numbers[0] && lines.length === Number(last) - Number(first) + 1;
  return {
    header,
    file: file === undefined ? null : readablePath(file),
    lines: lines.map((line, at) => {
      if (fillsRange) return { number: Number(first) + at, text: line };
      const [, number, text = ''] = (isNumbered ? numbers[at] : null) ?? [];
      return number ? { number: Number(number), text } : { number: null, text: line };
    }),
  };
}

/** Splits code into listings. Each header line begins a new one. */
export function snippetsOf(code: string): Snippet[] {
  const groups: { header: string | null; lines: string[] }[] = [];
  for (const line of code.replace(/^(\r?\n)+/, '').split(/\r?\n/)) {
    const isHeader = line.length < 1000 && headerLine.test(line);
    if (isHeader || groups.length === 0) groups.push({ header: isHeader ? line : null, lines: [] });
    if (!isHeader) groups.at(-1)?.lines.push(line);
  }
  return groups.map(({ header, lines }) => snippetOf(header, lines));
}
