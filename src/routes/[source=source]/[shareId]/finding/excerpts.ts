import type { Place, Snippet } from '$lib/model/finding.ts';

const context = 2;

/** One part of a record may give a file's whole path, and another only its tail. */
export function isSameFile(one: string | null, other: string | null): boolean {
  if (one === null || other === null) return false;
  const [short = '', long = ''] = [one, other].sort((a, b) => a.length - b.length);
  return long === short || long.endsWith(`/${short.replace(/^\.?\//, '')}`);
}

/** The lines around a place, from whichever snippet holds it. */
export function excerptAt({ file, line }: Place, snippets: Snippet[]): Snippet | null {
  if (line === null) return null;
  for (const snippet of snippets) {
    if (!isSameFile(snippet.file, file)) continue;
    const at = snippet.lines.findIndex(({ number }) => number === line);
    if (at >= 0)
      return {
        ...snippet,
        lines: snippet.lines.slice(Math.max(0, at - context), at + context + 1),
      };
  }
  return null;
}
