const patterns = [
  // These sequences hold invisible characters but are harmless. They match first, and are left as they are.
  /\r\n/u,
  // The flags of England, Scotland and Wales, which are spelt in tag characters.
  /🏴\u{e0067}\u{e0062}(?:\u{e0065}\u{e006e}\u{e0067}|\u{e0073}\u{e0063}\u{e0074}|\u{e0077}\u{e006c}\u{e0073})\u{e007f}/u,
  // An emoji, with its variation selector or skin tone, and a joiner if another emoji follows.
  /\p{ExtPict}(?:\ufe0e|\ufe0f|\p{EMod})?(?:\u200d(?=\p{ExtPict}))?/u,
  // A keycap emoji.
  /[\d#*]\ufe0f\u20e3/u,
  // Group 1: any other control or invisible character, except a tab or a line feed.
  /(?![\t\n])([\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}\p{DI}])/u,
];
const invisible = new RegExp(patterns.map(({ source }) => source).join('|'), 'gu');

/** Replaces each control or invisible character with what `show` makes of its label, such as `U+202E`. */
export function replaceControls(text: string, show: (label: string) => string): string {
  return text.replace(invisible, (match, control?: string) =>
    control
      ? show(`U+${control.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}`)
      : match,
  );
}

/** The text with each control or invisible character named, as `⟨U+202E⟩`. */
export function visibleText(text: string): string {
  return replaceControls(text, (label) => `⟨${label}⟩`);
}
