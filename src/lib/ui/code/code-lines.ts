import { piecesOf } from '$lib/core/text/terminal-output.ts';

export interface Token {
  text: string;
  /** A token's type, an ANSI colour, or `control`. */
  appearance?: string;
  bold?: boolean;
}

/** Each line keeps its line break, so that the lines together are the text. */
export function tokensByLine(text: string): Token[][] {
  const lines: Token[][] = [[]];
  for (const { text: whole, kind, colour, bold } of piecesOf(text))
    for (const segment of whole.match(/[^\n]*\n|[^\n]+/g) ?? []) {
      lines.at(-1)?.push({ text: segment, appearance: kind === 'control' ? kind : colour, bold });
      if (segment.endsWith('\n')) lines.push([]);
    }
  if (lines.length > 1 && lines.at(-1)?.length === 0) lines.pop();
  return lines;
}

/** Puts each line's gutter into the text itself, for a block too long to have an element for each line. */
export function withGutter(text: string, gutter?: (string | number | null)[]): string {
  return gutter
    ? text
        .split('\n')
        .map((line, index) => `${gutter[index] ?? ' '} ${line}`)
        .join('\n')
    : text;
}

/** Guesses a PoC's language from its start, since the record does not say. */
export function scriptLanguage(script: string): string | null {
  const patterns: [RegExp, string][] = [
    [/^\s*</, 'html'],
    [/^\s*[[{]/, 'json'],
    [/^(import java|package \w.*;|public class )/m, 'java'],
    [/^(import \w[\w., ]*$|from \S+ import |def \w+\(|#!.*python)/m, 'python'],
    [/^(curl |#!.*sh\b)/m, 'shell'],
  ];
  const start = script.slice(0, 2000);
  return patterns.find(([pattern]) => pattern.test(start))?.[1] ?? null;
}

/** The highlighter knows a language by its usual extension. */
export function fileLanguage(file: string | null | undefined): string | null {
  return /\.(\w{1,10})$/.exec(file?.slice(-11) ?? '')?.[1] ?? null;
}
