/** Group 1 is a character that can't be seen. Emoji match first, so their joiners are passed over. */
const unseen =
  /\r\n|🏴\u{e0067}\u{e0062}(?:\u{e0065}\u{e006e}\u{e0067}|\u{e0073}\u{e0063}\u{e0074}|\u{e0077}\u{e006c}\u{e0073})\u{e007f}|\p{ExtPict}(?:\ufe0e|\ufe0f|\p{EMod})?(?:\u200d(?=\p{ExtPict}))?|[\d#*]\ufe0f\u20e3|(?![\t\n])([\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}\p{DI}])/gu;

export function replaceControls(text: string, show: (label: string) => string): string {
  return text.replace(unseen, (match, control?: string) =>
    control
      ? show(`U+${control.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}`)
      : match,
  );
}

/** The text with each control or invisible character named, as `⟨U+202E⟩`. */
export function visibleText(text: string): string {
  return replaceControls(text, (label) => `⟨${label}⟩`);
}
