/** At four bytes a character, this leaves room under the usual limit of 255 bytes. */
const longestStem = 48;

/**
 * Letters, digits and hyphens only. The date follows a hyphen, so that no title can make a name
 * that Windows reserves, such as `CON`.
 */
export function fileName(title: string | null, savedAt: string, extension: string): string {
  const words = (title ?? '')
    .slice(0, 500)
    .normalize('NFKC')
    .match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu);
  const visible = (words ?? []).join('-').replace(/\p{Default_Ignorable_Code_Point}/gu, '');
  const stem = [...visible]
    .slice(0, longestStem)
    .join('')
    .replace(/^-+|-+$/g, '');
  const day = /^\d{4}-\d\d-\d\d/.exec(savedAt)?.[0] ?? 'undated';
  return `${stem || 'share'}-${day}.${extension}`;
}
