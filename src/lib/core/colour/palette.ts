// The design tokens, refitted round an accent and a background that someone else chose.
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

export interface Chosen {
  accent?: Rgb | null;
  background?: Rgb | null;
}

/** WCAG's level AA for text, and for the edge of a control. */
const readable = 4.5;
const visible = 3;
/** A surface with this much contrast to black or white leaves room for text in colour. */
const roomy = 10;

/**
 * Black or white is always readable on the page. No other surface leaves them less contrast than it,
 * or than `roomy`, so each text colour can be moved until it is readable on all.
 * `themed` gives a token's usual colour, in the theme that suits the background.
 */
export function paletteFor(themed: (token: Token) => Rgb, { accent, background }: Chosen): Palette {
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

  const least = Math.min(contrast(ink, page), roomy);
  const surfaces = surfaceTokens.map(
    (token) => [token, nudge(want(token), paper, (each) => contrast(ink, each) >= least)] as const,
  );
  const standingOut = (token: Token, ratio: number): [Token, Rgb] => [
    token,
    nudge(want(token), ink, (each) =>
      surfaces.every(([, under]) => contrast(each, under) >= ratio),
    ),
  ];
  return new Map([
    ...surfaces,
    ...textTokens.map((token) => standingOut(token, readable)),
    standingOut('edge', visible),
    ['rule', want('rule')],
    ['on-accent', paper],
  ]);
}

/** Paper is white, with light grey behind some of the text. */
export function printedAccent(accent: Rgb): Rgb {
  return nudge(accent, black, (each) => contrast(each, mix(white, black, 0.1)) >= readable);
}
