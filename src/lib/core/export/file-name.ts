/** At four bytes a character, these leave room under the usual limit of 255 bytes. */
const longest = { stem: 48, suffix: 9 };

/** A text's words joined by hyphens, cut to `most` characters. */
function slugOf(text: string | null | undefined, most: number): string {
  const words = (text ?? '')
    .slice(0, 500)
    .normalize('NFKC')
    .match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu);
  const visible = (words ?? []).join('-').replace(/\p{Default_Ignorable_Code_Point}/gu, '');
  return [...visible]
    .slice(0, most)
    .join('')
    .replace(/^-+|-+$/g, '');
}

/**
 * A name of letters, digits and hyphens only. It always ends in the date, so that no title can make a name that
 * Windows reserves, such as `CON`.
 */
export function fileName(
  title: string | null,
  savedAt: string,
  extension: string,
  suffixes: (string | null | undefined)[] = [],
): string {
  const stem = slugOf(title, longest.stem) || 'share';
  const kinds = suffixes.map((suffix) => slugOf(suffix, longest.suffix));
  const day = /^\d{4}-\d\d-\d\d/.exec(savedAt)?.[0] ?? 'undated';
  return `${[stem, ...kinds, day].filter(Boolean).join('-')}.${extension}`;
}
