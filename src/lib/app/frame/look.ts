// Applies a portal's `look` message: theme, language, colours and font. Each message replaces the last.
import { appearance } from '$lib/app/appearance/appearance.svelte.ts';
import { readColour } from '$lib/app/appearance/css-colour.ts';
import { branding } from '$lib/app/appearance/branding.svelte.ts';
import { themeOf } from '$lib/app/storage/preferences.ts';
import { black, isDark, white } from '$lib/core/colour/colour.ts';
import { languageOf } from '$lib/core/i18n/languages.ts';
import type { Look } from './protocol.ts';

/** Accepts a list of font names, and nothing that could compute or fetch, such as `var()` or `url()`. */
const readFont = (text: string): string | null =>
  /^[^(){};\\]{1,500}$/.test(text) && CSS.supports('font-family', `${text}, serif`) ? text : null;

export function applyLook(look: Look): void {
  function checked<T>(name: keyof Look, kind: string, read: (text: string) => T | null): T | null {
    const text = look[name]?.trim();
    const value = text ? read(text) : null;
    if (text && value === null)
      console.warn(`vulshare-viewer: --vulshare-${name} is ignored, as "${text}" is not ${kind}.`);
    return value;
  }

  appearance.isSetByPortal = true;
  appearance.askedLanguage = languageOf(look.lang);
  appearance.askedTheme = themeOf(look.theme);
  const under = appearance.theme === 'dark' ? black : white;
  const background = checked('background', 'a colour', (text) => readColour(text, under));
  // The background overrules the theme, because the other theme's text would be unreadable on it.
  if (background) appearance.askedTheme = isDark(background) ? 'dark' : 'light';
  branding.portal = {
    background,
    accent: checked('accent', 'a colour', (text) => readColour(text, background ?? under)),
    font: checked('font', 'a list of font names', readFont),
  };
}
