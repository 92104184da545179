import { localeFor } from '$lib/app/storage/preferences.ts';
import { momentText } from '$lib/core/i18n/formats.ts';
import type { Language } from '$lib/core/i18n/languages.ts';

const fonts = ['400 16px system-ui', '650 16px system-ui', '400 16px Menlo, Consolas, monospace'];

/**
 * The first date and the first use of a font each cost a phone a tenth of a second or so. They are
 * paid for here, while the processor only waits for the network.
 */
export function warmUp(language: Language): void {
  momentText({ given: '', at: 0 }, localeFor(language));
  const pen = document.createElement('canvas').getContext('2d');
  if (pen) for (const font of fonts) Object.assign(pen, { font }).measureText('Aa1');
}
