// Applies the colours and the font of a brand or a portal, by overriding the theme's design tokens.
import { cssOf, white, type Rgb } from '$lib/core/colour/colour.ts';
import { paletteFor, printedAccent, type CustomColours } from '$lib/core/colour/palette.ts';
import { appearance } from './appearance.svelte.ts';
import { readColour } from './css-colour.ts';

class Branding {
  brandAccent = $state<string>();
  portal = $state.raw<CustomColours & { font?: string | null }>({});
  readonly #sheet = new CSSStyleSheet();

  constructor() {
    document.adoptedStyleSheets = [...document.adoptedStyleSheets, this.#sheet];
    $effect.root(() => {
      $effect.pre(() => this.#apply());
    });
  }

  #apply(): void {
    const root = document.documentElement;
    const { background, font } = this.portal;
    const accent = this.portal.accent ?? (this.brandAccent ? readColour(this.brandAccent) : null);
    document.body.style.fontFamily = font ? `${font}, system-ui, sans-serif` : '';

    // Empty the sheet first, so that the computed tokens are the theme's own values.
    this.#sheet.replaceSync('');
    root.dataset.theme = appearance.theme;
    if (!accent && !background) return;
    const themeStyle = getComputedStyle(root);
    const themed = (token: string): Rgb =>
      readColour(themeStyle.getPropertyValue(`--${token}`)) ?? white;
    const tokens = [...paletteFor(themed, { accent, background })].map(
      ([token, colour]) => `--${token}: ${cssOf(colour)};`,
    );
    const onPaper = accent ? `--accent: ${cssOf(printedAccent(accent))}` : '';
    this.#sheet.replaceSync(
      `:root { ${onPaper} } @media screen { :root[data-theme] { ${tokens.join(' ')} } }`,
    );
  }
}

export const branding = new Branding();
