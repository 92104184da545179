// A value may be written with the escapes of an address, of JSON or of a string literal.

/** `%2B`, `%252B`, `\u002b`, `\x2b`, `\/` and `\n`. JSON inside JSON has more backslashes. */
export const escapes =
  /%(?:25){0,3}([\da-f]{2})|(?:%|\\{1,8})u([\da-f]{4})|\\{1,8}(?:x([\da-f]{2})|([/_+=nrt-]))/gi;

/** The character that one escape stands for. A line break or a tab becomes a space. */
export function characterOf(escape: string): string {
  const [, hex] = /[%x]?([\da-f]{2})$/i.exec(escape) ?? [];
  if (hex === undefined) return escape.slice(-1).replace(/[a-z]/i, ' ');
  return String.fromCharCode(Number.parseInt(/u/i.test(escape) ? escape.slice(-4) : hex, 16));
}

export const withoutEscapes = (text: string): string => text.replace(escapes, characterOf);
