// Adapts the design's colour tokens to a custom accent and background, so that all text stays readable.
import { black, contrast, isDark, mix, nudge, white, type Rgb } from './colour.ts';

export const surfaceTokens = [
  'page',
  'surface',
  'sunken',
  'tint',
  'highlight',
  'good-surface',
  'bad-surface',
  'warn-surface',
] as const;
export const textTokens = [
  'text',
  'muted',
  'accent',
  'critical',
  'high',
  'medium',
  'low',
  'good',
  'violet',
] as const;

type Token = (typeof surfaceTokens | typeof textTokens)[number] | 'rule' | 'edge' | 'on-accent';
export type Palette = Map<Token, Rgb>;

export interface CustomColours {
  accent?: Rgb | null;
  background?: Rgb | null;
}

/** WCAG's level AA, for text and for the edge of a control. */
const textContrast = 4.5;
const edgeContrast = 3;
/** A surface with this much contrast to black or white leaves room for coloured text. */
const ampleContrast = 10;

/**
 * One of black and white, the `ink`, is readable on any page. Each other surface is moved until it has as much contrast
 * to the ink as the page has, or else `ampleContrast`. Each text colour can then be moved towards the ink until it is
 * readable on every surface. `themed` gives a token's usual colour, in the theme that suits the background.
 */
export function paletteFor(
  themed: (token: Token) => Rgb,
  { accent, background }: CustomColours,
): Palette {
  const page = background ?? themed('page');
  const dark = isDark(page);
  const [ink, paper] = dark ? [white, black] : [black, white];
  const wanted: Palette = new Map();
  const want = (token: Token): Rgb => wanted.get(token) ?? themed(token);
  if (background)
    wanted
      .set('page', page)
      .set('surface', mix(page, white, dark ? 0.05 : 0.6))
      .set('sunken', mix(page, black, dark ? 0.3 : 0.035))
      .set('rule', mix(page, ink, 0.14));
  if (accent) wanted.set('accent', accent);
  wanted.set('tint', mix(want('surface'), want('accent'), 0.08));

  const leastContrast = Math.min(contrast(ink, page), ampleContrast);
  const surfaces = surfaceTokens.map(
    (token) =>
      [token, nudge(want(token), paper, (each) => contrast(ink, each) >= leastContrast)] as const,
  );
  const withContrast = (token: Token, ratio: number): [Token, Rgb] => [
    token,
    nudge(want(token), ink, (each) =>
      surfaces.every(([, under]) => contrast(each, under) >= ratio),
    ),
  ];
  return new Map([
    ...surfaces,
    ...textTokens.map((token) => withContrast(token, textContrast)),
    withContrast('edge', edgeContrast),
    ['rule', want('rule')],
    ['on-accent', paper],
  ]);
}

/** The accent for print, darkened until it is readable on the light grey that lies behind some of the text. */
export function printedAccent(accent: Rgb): Rgb {
  return nudge(accent, black, (each) => contrast(each, mix(white, black, 0.1)) >= textContrast);
}
