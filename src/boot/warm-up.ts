// The first date and the first use of a font each cost a phone a tenth of a second or so. They are paid for
// while the processor only waits for the network: one before the share's answer, and one after it.
import { localeFor } from '$lib/app/storage/preferences.ts';
import { momentText } from '$lib/core/i18n/formats.ts';
import type { Language } from '$lib/core/i18n/languages.ts';

const fonts = ['400 16px system-ui', '650 16px system-ui', '400 16px Menlo, Consolas, monospace'];

export function warmUpDates(language: Language): void {
  momentText({ given: '', at: 0 }, localeFor(language));
}

export function warmUpFonts(): void {
  const pen = document.createElement('canvas').getContext('2d');
  if (pen) for (const font of fonts) Object.assign(pen, { font }).measureText('Aa1');
}
